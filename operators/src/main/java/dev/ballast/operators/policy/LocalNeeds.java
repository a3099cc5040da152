package dev.ballast.operators.policy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.state.sample.Vitals;
import dev.ballast.state.signal.NodeSignals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * How many nodes each resource of a local tier needs. For shrinking every node counts as the smallest, so a
 * mixed tier errs towards keeping nodes. A {@code factor} of 1.1 asks for 10% to spare.
 */
final class LocalNeeds {
    /** Stay this far under the watermark, so that nodes arrive before the cluster stops placing shards. */
    private static final double UNDER_WATERMARK = 0.05;

    private final Tier tier;
    private final TierSettings settings;
    private final List<Vitals> vitals;
    private final double meanWriteCores;

    LocalNeeds(Tier tier, TierSettings settings) {
        this.tier = tier;
        this.settings = settings;
        this.vitals = tier.vitals();
        this.meanWriteCores = tier.reporting().stream()
                .mapToDouble(this::writeCores)
                .average()
                .orElse(1);
    }

    /** Everything that must fit. Needs data with no {@link Gaps}. */
    List<Need> all(Load load, double factor) {
        double fewest =
                tier.reporting().stream().mapToDouble(this::writeCores).min().orElseThrow();
        List<Need> all = new ArrayList<>(List.of(ingest(load, fewest), cpu(load), heap(factor)));
        all.addAll(ofData(factor));
        return all;
    }

    /** What the shards need just to have a place. Needs data with no {@link Gaps}. */
    List<Need> ofData(double factor) {
        ShardLayout layout = requireNonNull(tier.cluster().shardLayout());
        return List.of(
                disk(factor, least(Vitals::diskBytes)),
                need(
                        layout.mostCopies(),
                        Reason.REPLICAS,
                        "a shard has " + layout.mostCopies() + " copies, one a node"),
                need(
                        layout.nodesForShardLimits(),
                        Reason.SHARD_LIMITS,
                        "the limits on shards per node need " + Words.count(layout.nodesForShardLimits(), "node")));
    }

    /** A node writes with its cores or its write threads, whichever are fewer. */
    double writeCores(NodeSignals node) {
        Vitals seen = node.last().vitals();
        int threads = requireNonNullElse(node.last().pools().write().size(), 0);
        if (seen != null) {
            return threads > 0 ? Math.min(threads, seen.cores()) : seen.cores();
        }
        return threads > 0 ? threads : Math.max(1, settings.ladder().coresEach(tier.size()));
    }

    /** For growth a node counts as the mean of those that report. */
    double meanWriteCores() {
        return meanWriteCores;
    }

    Need ingest(Load load, double coresEach) {
        return need(
                Need.nodesFor(load.withSpare(), coresEach),
                load.reason(),
                load.clause() + " at " + Words.count(coresEach, "core") + " a node");
    }

    Optional<Need> tierMemory() {
        double bytes = settings.memory().tierBytes(tier.cluster());
        return tier.size().memoryGb() == 0
                ? Optional.empty()
                : Optional.of(need(
                        Need.nodesFor(bytes / Units.GB, tier.size().memoryGb()),
                        Reason.TIER_MEMORY,
                        "the tier needs " + Words.bytes(bytes) + " for its shards and mappings"));
    }

    Optional<Verdict> nodeMemoryShortage() {
        double bytes = settings.memory().nodeBytes(tier.cluster());
        return tier.size().memoryGb() == 0
                        || Need.fits(bytes / Units.GB, tier.size().memoryGb())
                ? Optional.empty()
                : Optional.of(Verdict.hold(
                        Reason.NODE_MEMORY,
                        "Each node needs " + Words.bytes(bytes) + " for the cluster's indices and has "
                                + Words.number(tier.size().memoryGb()) + " GB. Use larger nodes or fewer indices."));
    }

    /** For growth the question is whether the disks that are there are full, so each counts as their mean. */
    Optional<Need> diskToGrow(double factor) {
        return vitals.stream().mapToDouble(Vitals::diskBytes).average().stream()
                .mapToObj(mean -> disk(factor, mean))
                .findFirst();
    }

    /** Only shards move. Whatever else is on a disk stays, and a new node is taken to have as much of it. */
    private Need disk(double factor, double disk) {
        ShardLayout layout = tier.cluster().shardLayout();
        double watermark = layout == null || layout.diskWatermark() == 1 ? 1 : layout.diskWatermark() - UNDER_WATERMARK;
        double limit = Math.min(settings.ceilings().disk(), watermark);
        double data = vitals.stream().mapToDouble(Vitals::shardBytes).sum();
        double used = vitals.stream()
                .mapToDouble(node -> node.diskBytes() - node.diskFreeBytes())
                .sum();
        double other = Math.max(0, used - data) / vitals.size();
        double room = Math.max(0, limit * disk - other);
        return need(
                Need.nodesFor(data * factor, room),
                Reason.DISK,
                "shards take " + Words.bytes(data) + " and a node has room for " + Words.bytes(room) + " under "
                        + Words.percent(limit) + " of its disk");
    }

    /** Writes that are forecast come on top of what is measured. */
    private Need cpu(Load load) {
        double cores = tier.reporting().stream()
                .mapToDouble(node -> node.busyCores().mean())
                .sum();
        double usable = settings.ceilings().cpu() * least(Vitals::cores);
        return need(
                Need.nodesFor((cores + Math.max(0, load.cores() - tier.ingestLoad())) * (1 + load.spare()), usable),
                Reason.CPU,
                "the tier uses " + Words.number(cores) + " cores of CPU, and a node may give " + Words.number(usable));
    }

    /** The heap must hold what is measured and what the model predicts. What every node needs leaves with a node. */
    private Need heap(double factor) {
        double usable = settings.ceilings().heap() * least(Vitals::heapBytes);
        double live = tier.reporting().stream()
                .mapToDouble(NodeSignals::liveHeapBytes)
                .sum();
        double each = settings.memory().nodeBytes(tier.cluster());
        double shared = settings.memory().tierBytes(tier.cluster());
        String limit = ", and a node may use " + Words.bytes(usable) + " of heap";
        return Need.largest(List.of(
                need(
                        Need.nodesFor(Math.max(0, live - each * vitals.size()) * factor, usable - each),
                        Reason.HEAP,
                        Words.bytes(live) + " of heap is live" + limit),
                need(
                        Need.nodesFor(shared * factor, usable - each),
                        Reason.HEAP,
                        "indices need " + Words.bytes(each) + " on each node and shards " + Words.bytes(shared)
                                + " in all" + limit)));
    }

    private double least(ToDoubleFunction<Vitals> figure) {
        return vitals.stream().mapToDouble(figure).min().orElseThrow();
    }

    private Need need(int nodes, Reason reason, String clause) {
        return new Need(tier.size().withNodes(Math.max(1, nodes)), reason, clause);
    }
}
