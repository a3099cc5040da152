package dev.ballast.clients.kube;

import dev.ballast.clients.RemoteException;
import dev.ballast.state.Words;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.ManagedBy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What a resource says a tier should be, whichever of the three kinds it is. */
public record Declared(ResourceRef ref, JsonNode json, List<Group> groups, boolean settled, boolean drainsItself) {

    /** OpenSearch's operator lists each restart, upgrade or scaling that it is in the middle of with one of these. */
    private static final Set<String> OPENSEARCH_BUSY =
            Set.of("InProgress", "Upgrading", "Excluded", "Drained", "Waiting");

    /**
     * Pods with one name prefix: a StatefulSet, a node set or a node pool.
     *
     * @param pointer where it stands in the resource
     * @param countField the field under the pointer that holds the count
     */
    public record Group(String pointer, String countField, String podPrefix, int firstOrdinal, int count) {}

    public static Declared of(ResourceRef ref, JsonNode json) {
        JsonNode status = json.path("status");
        boolean observed = Metadata.observed(json);
        return switch (ref.kind()) {
            case STATEFULSET -> {
                int replicas = json.at("/spec/replicas").asInt();
                Group pods = new Group(
                        "/spec",
                        "replicas",
                        ref.name(),
                        json.at("/spec/ordinals/start").asInt(0),
                        replicas);
                boolean ready = Stream.of("replicas", "readyReplicas", "updatedReplicas")
                        .allMatch(field -> status.path(field).asInt(0) == replicas);
                yield new Declared(ref, json, List.of(pods), observed && ready, false);
            }
            case ELASTICSEARCH ->
                new Declared(
                        ref,
                        json,
                        groups(ref, json, "/spec/nodeSets", "name", "count", ref.name() + "-es-"),
                        observed && status.path("phase").asString("").equals("Ready"),
                        true);
            case OPENSEARCHCLUSTER ->
                new Declared(
                        ref,
                        json,
                        groups(ref, json, "/spec/nodePools", "component", "replicas", ref.name() + "-"),
                        status.path("phase").asString("").equals("RUNNING")
                                && status.path("componentsStatus")
                                        .valueStream()
                                        .noneMatch(part -> OPENSEARCH_BUSY.contains(
                                                part.path("status").asString(""))),
                        json.at("/spec/confMgmt/smartScaler").asBoolean(false));
        };
    }

    private static List<Group> groups(
            ResourceRef ref, JsonNode json, String list, String nameField, String countField, String prefix) {
        List<String> names = json.at(list)
                .valueStream()
                .map(group -> group.path(nameField).asString(""))
                .toList();
        return ref.groups().stream()
                .map(name -> {
                    if (!names.contains(name)) {
                        throw RemoteException.unsent(
                                ref + " has no " + name + " in " + list + "; it has " + Words.names(names));
                    }
                    String pointer = list + "/" + names.indexOf(name);
                    return new Group(
                            pointer,
                            countField,
                            prefix + name,
                            0,
                            json.at(pointer).path(countField).asInt(0));
                })
                .toList();
    }

    public long generation() {
        return Metadata.generation(json);
    }

    public boolean paused() {
        return Metadata.paused(json);
    }

    /** Every pod's name, taking the groups in turn, so that the first n of them are the most even tier of n. */
    public List<String> nodes() {
        List<String> nodes = new ArrayList<>();
        int longest = groups.stream().mapToInt(Group::count).max().orElse(0);
        for (int i = 0; i < Math.min(longest, ClusterSample.MAX_NODES + 1); i++) {
            for (Group group : groups) {
                if (i < group.count()) {
                    nodes.add(group.podPrefix() + "-" + (group.firstOrdinal() + i));
                }
            }
        }
        return nodes;
    }

    /** Each group's count in a tier of this many. Growth fills the smallest groups; shrinking follows {@link #nodes}. */
    public List<Integer> spread(int total) {
        List<Integer> counts = groups.stream().map(Group::count).collect(Collectors.toCollection(ArrayList::new));
        for (int sum = nodes().size(); sum != total; sum += Integer.signum(total - sum)) {
            int group =
                    sum < total ? counts.indexOf(Collections.min(counts)) : counts.lastIndexOf(Collections.max(counts));
            counts.set(group, counts.get(group) + Integer.signum(total - sum));
        }
        return counts;
    }

    /** The least memory that an operator's resource gives a node of the tier, if it says. */
    public OptionalDouble memoryGb() {
        return groups.stream()
                .flatMapToDouble(group -> NodeShape.memoryGb(ref.kind(), json.at(group.pointer())).stream())
                .min();
    }

    public ManagedBy summary() {
        return new ManagedBy(generation(), groups.size(), settled, drainsItself, paused());
    }
}
