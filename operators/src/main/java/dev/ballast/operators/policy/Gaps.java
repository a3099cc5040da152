package dev.ballast.operators.policy;

import dev.ballast.state.Words;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.signal.NodeSignals;
import dev.ballast.state.signal.TierSignals;
import java.util.Optional;

/** Finds what is missing from a tier's data. Anything missing may grow a tier, and never shrinks it. */
public final class Gaps {
    private static final long CLUSTER_STALE_MILLIS = Units.MINUTE;
    private static final long FAULT_STALE_MILLIS = Units.MINUTE;

    private Gaps() {}

    /** A hold that names the first gap. */
    public static Optional<Verdict> in(Tier tier, TierSettings settings) {
        if (tier.signals().grownAt() != 0 && !tier.pending().isEmpty()) {
            return Optional.of(Verdict.hold(
                    Reason.MISSING_NODES,
                    "Waiting for " + Words.names(tier.pending()) + " to join." + fault(tier.signals(), tier.time())));
        }
        if (!tier.absent().isEmpty()) {
            return Optional.of(Verdict.hold(
                    Reason.MISSING_NODES,
                    "No sample in the last " + Words.duration(settings.staleMillis()) + " from "
                            + Words.names(tier.absent()) + "." + fault(tier.signals(), tier.time())));
        }
        return lacking(tier, settings)
                .map(what -> Verdict.hold(
                        Reason.MISSING_DATA,
                        "The tier cannot shrink without " + what + "." + fault(tier.signals(), tier.time())));
    }

    public static String silence(TargetKind kind) {
        return "No sample has arrived since this time. "
                + (kind == TargetKind.JOB
                        ? "Has the job gone, or has the collector stopped?"
                        : "Is the collector running?");
    }

    /** The collector's recent complaint as a further sentence, or nothing. */
    public static String fault(TierSignals signals, long time) {
        Fault fault = signals.fault();
        return fault == null || time - fault.time() > FAULT_STALE_MILLIS
                ? ""
                : " The collector reports: " + fault.message();
    }

    private static Optional<String> lacking(Tier tier, TierSettings settings) {
        ClusterSample cluster = tier.cluster();
        if (tier.time() - cluster.time() > CLUSTER_STALE_MILLIS) {
            return Optional.of("a cluster sample from the last " + Words.duration(CLUSTER_STALE_MILLIS));
        }
        if (cluster.indices() == null || cluster.shards() == null || cluster.mappingBytes() == null) {
            return Optional.of("indices, shards and mapping_bytes in its cluster sample");
        }
        boolean local = settings.storage() == TierSettings.Storage.LOCAL;
        for (NodeSignals node : tier.reporting()) {
            if (node.pools().stream()
                    .anyMatch(pool -> pool.queue() > 0 && !pool.taskMs().known())) {
                return Optional.of("the task time of the queue on " + node.name());
            }
            if (local && (node.last().vitals() == null || !node.busyCores().known())) {
                return Optional.of("the disk, CPU and heap of " + node.name() + ", as its storage is local");
            }
        }
        if (local && (cluster.shardHealth() == null || cluster.shardLayout() == null)) {
            return Optional.of("the cluster's health and shard layout, as its storage is local");
        }
        return Optional.empty();
    }
}
