package dev.ballast.placement.model;

import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.DataTier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Divides a cluster into tiers: by data role, and then by the attributes with which index filters set nodes apart.
 * Nodes that can take nothing, and that the cluster itself looks after, are in none: those that are
 * shutting down, are shut out by the cluster's filters, or lack an awareness attribute.
 */
public final class Tiers {
    private final Layout layout;
    private final List<String> awareness;
    private final List<Set<String>> filteredBy;

    private Tiers(Layout layout) {
        this.layout = layout;
        awareness = layout.settings().list("awareness.attributes");
        filteredBy = layout.shards().indices().stream()
                .map(index -> NodeFilter.of(Settings.ofIndex(index.settings()))
                        .attributes()
                        .collect(Collectors.toSet()))
                .toList();
    }

    /** In the order of the data tiers, and then of their names. */
    public static List<Tier> of(Layout layout) {
        Tiers cut = new Tiers(layout);
        NodeFilter filter = NodeFilter.of(layout.settings());
        List<Tier> tiers = new ArrayList<>();
        DataTier.group(layout.snapshot().nodes())
                .forEach((dataTier, nodes) -> tiers.addAll(cut.split(
                        dataTier,
                        nodes.stream()
                                .filter(node -> cut.takesPart(node, filter))
                                .toList())));
        List<DataNode> frozen = layout.snapshot().nodes().stream()
                .filter(node -> DataTier.frozen(node) && cut.takesPart(node, filter))
                .toList();
        tiers.addAll(cut.split(null, frozen));
        return List.copyOf(tiers);
    }

    private boolean takesPart(DataNode node, NodeFilter filter) {
        return node.stage() == DataNode.Stage.LEAVING
                || (node.stage() != DataNode.Stage.SHUTTING_DOWN
                        && filter.accepts(node)
                        && node.attributes().keySet().containsAll(awareness));
    }

    private List<Tier> split(@Nullable DataTier dataTier, List<DataNode> nodes) {
        List<String> dividing = filteredBy.stream()
                .flatMap(Set::stream)
                .distinct()
                .sorted()
                .filter(attribute -> !awareness.contains(attribute) && divides(attribute, nodes))
                .toList();
        Map<String, List<Integer>> groups = new TreeMap<>();
        for (DataNode node : nodes) {
            String name = (dataTier == null ? "frozen" : Words.code(dataTier))
                    + dividing.stream()
                            .map(attribute -> " " + attribute + "=" + value(node, attribute))
                            .collect(Collectors.joining());
            groups.computeIfAbsent(printable(name), key -> new ArrayList<>()).add(layout.nodeNamed(node.name()));
        }
        return groups.entrySet().stream()
                .map(group -> new Tier(layout, group.getKey(), dataTier, group.getValue()))
                .toList();
    }

    /**
     * An attribute divides the nodes if filters on it govern most copies on those with one of its values. So a hot and
     * warm layout is two tiers, while one index that is tied to a rack does not stop the rest from crossing racks.
     */
    private boolean divides(String attribute, List<DataNode> nodes) {
        Map<String, Integer> majorities = new HashMap<>();
        for (DataNode node : nodes) {
            int majority = 0;
            for (int copy : layout.copiesOn(layout.nodeNamed(node.name()))) {
                majority += filteredBy.get(layout.shards().indexOf(copy)).contains(attribute) ? 1 : -1;
            }
            majorities.merge(value(node, attribute), majority, Integer::sum);
        }
        return majorities.size() > 1 && majorities.values().stream().anyMatch(majority -> majority > 0);
    }

    private static String value(DataNode node, String attribute) {
        return node.attributes().getOrDefault(attribute, "");
    }

    private static String printable(String name) {
        String line = Words.line(name);
        return line.substring(0, Math.min(line.length(), Require.MAX_NAME_LENGTH));
    }
}
