package dev.ballast.sources.search;

import dev.ballast.clients.kube.Declared;
import dev.ballast.clients.kube.KubeClient;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.clients.search.ExclusionList;
import dev.ballast.clients.search.NodeInfo;
import dev.ballast.state.Require;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Exclusions;
import dev.ballast.state.sample.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Makes one tier's samples. Its nodes are those that its resource declares, or else those with its role. */
final class TierReporter implements AutoCloseable {
    private static final long RESOURCE_FRESH_MILLIS = 10 * Units.SECOND;

    private final String target;
    private final @Nullable KubeClient kubernetes;
    private final Reading<Declared> resource;
    private final Reading<List<Sample>> samples;
    private final Roster roster = new Roster();
    private @Nullable Summed summed;

    /** Summing the copies is the costly part of a sample, and is done once a survey. */
    private record Summed(long surveyTime, List<String> nodes, TierShards shards) {}

    TierReporter(String target, @Nullable ResourceRef ref, LongSupplier clock) {
        this.target = target;
        this.kubernetes = ref == null ? null : new KubeClient(ref);
        this.resource = new Reading<>(clock);
        this.samples = new Reading<>(clock);
    }

    String target() {
        return target;
    }

    boolean exists() {
        return kubernetes != null || !roster.isEmpty();
    }

    Optional<String> failure() {
        return resource.failure().or(samples::failure);
    }

    Optional<String> resourceFailure() {
        return resource.failure();
    }

    void readResource() {
        if (kubernetes != null) {
            resource.poll(kubernetes::read);
        }
    }

    List<Sample> sample(DataTier tier, ClusterView view) {
        return samples.poll(() -> assemble(tier, view)).orElse(List.of());
    }

    private List<Sample> assemble(DataTier tier, ClusterView view) {
        List<String> names = kubernetes == null
                ? byRole(tier, view)
                : resource.latest().map(Declared::nodes).orElse(List.of());
        Set<String> listed = Set.copyOf(names);
        List<NodeStats> nodes = view.nodes().stream()
                .filter(node -> listed.contains(node.name()))
                .toList();
        List<Sample> out = new ArrayList<>();
        // With no fresh word from Kubernetes the size is not known, and an old one must not look current.
        Optional<Declared> declared = resource.within(RESOURCE_FRESH_MILLIS);
        if (!names.isEmpty() && view.warm() && (kubernetes == null || declared.isPresent())) {
            out.add(cluster(declared.map(Declared::nodes).orElse(names), nodes, declared, view));
        }
        nodes.forEach(node -> node.sample(target, view).ifPresent(out::add));
        return out;
    }

    private List<String> byRole(DataTier tier, ClusterView view) {
        List<String> present = view.tiers().getOrDefault(tier, List.of()).stream()
                .map(NodeInfo::name)
                .toList();
        Require.that(Set.copyOf(present).size() == present.size(), "two nodes have the same node.name");
        return roster.update(present, view.state().map(this::gone).orElse(List.of()), view.time());
    }

    private ClusterSample cluster(
            List<String> names, List<NodeStats> nodes, Optional<Declared> declared, ClusterView view) {
        Optional<TierShards> shards =
                view.shards().flatMap(survey -> view.indices().map(facts -> sum(names, survey, facts)));
        Optional<Double> memoryGb = declared.stream()
                .flatMap(spec -> spec.memoryGb().stream().boxed())
                .findFirst()
                .or(() -> nodes.stream()
                        .flatMap(node -> node.memoryGb().stream().boxed())
                        .min(Double::compare));
        long smallestDisk = nodes.stream()
                .flatMapToLong(node -> node.diskBytes().stream())
                .min()
                .orElse(Long.MAX_VALUE);
        int otherDataNodes = view.tiers().values().stream().mapToInt(List::size).sum() - nodes.size();
        return new ClusterSample(
                target,
                view.time(),
                names,
                memoryGb.orElse(null),
                shards.map(TierShards::indices).orElse(null),
                shards.map(TierShards::openCopies).orElse(null),
                view.indices().map(IndexFacts::mappingBytes).orElse(null),
                view.state().map(ClusterState::health).orElse(null),
                view.state()
                        .flatMap(state ->
                                shards.map(sums -> sums.layout(state.settings(), smallestDisk, otherDataNodes)))
                        .orElse(null),
                declared.map(Declared::summary).orElse(null),
                view.state().map(state -> exclusions(names, state, shards)).orElse(null));
    }

    private TierShards sum(List<String> names, ShardSurvey survey, IndexFacts facts) {
        if (summed == null
                || summed.surveyTime() != survey.time()
                || !summed.nodes().equals(names)) {
            summed = new Summed(survey.time(), names, new TierShards(Set.copyOf(names), survey, facts));
        }
        return summed.shards();
    }

    private Exclusions exclusions(List<String> names, ClusterState state, Optional<TierShards> shards) {
        ExclusionList list = new ExclusionList(target, state.settings());
        List<String> ours = list.ours();
        return new Exclusions(
                ours,
                gone(state),
                names.stream().filter(list::excludedByOthers).toList(),
                shards.map(sums -> sums.copiesLeaving(ours)).orElse(0),
                state.blocker().filter(why -> !ours.isEmpty()).orElse(null));
    }

    private List<String> gone(ClusterState state) {
        return new ExclusionList(target, state.settings())
                .ours().stream().filter(node -> !state.members().contains(node)).toList();
    }

    @Override
    public void close() {
        if (kubernetes != null) {
            kubernetes.close();
        }
    }
}
