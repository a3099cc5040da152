package dev.ballast.operators.policy;

import dev.ballast.state.Words;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.Exclusions;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardLayout;
import java.util.List;
import java.util.Optional;

/** Whether now is a safe time to remove nodes. */
public final class Removal {
    private Removal() {}

    /** The shrink, or the hold that stands in its way. */
    static Verdict attempt(Tier tier, Verdict shrink) {
        return trouble(tier)
                .or(() -> otherMoves(tier))
                .or(() -> masters(tier, shrink.leaving()))
                .map(hold -> hold.and("Otherwise the tier would shrink to " + shrink.goal() + "."))
                .orElse(shrink);
    }

    /** A hold while the cluster is unwell or its resource is in the middle of something. */
    public static Optional<Verdict> trouble(Tier tier) {
        ShardHealth health = tier.cluster().shardHealth();
        ManagedBy resource = tier.cluster().managedBy();
        return Optional.ofNullable(health)
                .flatMap(Removal::unwell)
                .or(() -> resource == null || resource.settled()
                        ? Optional.empty()
                        : hold(Reason.UNSETTLED, "The Kubernetes resource is still rolling out a change."));
    }

    /** A hold while shards should not be moved. */
    public static Optional<Verdict> unwell(ShardHealth health) {
        if (health.status() != ShardHealth.Status.GREEN) {
            return hold(Reason.NOT_GREEN, "The cluster is " + Words.code(health.status()) + ".");
        }
        return health.allocationEnabled()
                ? Optional.empty()
                : hold(Reason.UNSETTLED, "Shard allocation is restricted, as during a rolling restart.");
    }

    private static Optional<Verdict> otherMoves(Tier tier) {
        ShardLayout layout = tier.cluster().shardLayout();
        Exclusions exclusions = tier.cluster().exclusions();
        if (layout != null && layout.moving() > 0) {
            return hold(Reason.UNSETTLED, "The tier has " + Words.count(layout.moving(), "shard") + " on the move.");
        }
        if (exclusions != null && !exclusions.others().isEmpty()) {
            return hold(
                    Reason.UNSETTLED,
                    "Someone else has excluded " + Words.names(exclusions.others()) + " from allocation.");
        }
        return Optional.empty();
    }

    private static Optional<Verdict> masters(Tier tier, List<String> leaving) {
        List<String> masters = leaving.stream().filter(tier::masterEligible).toList();
        return masters.isEmpty()
                ? Optional.empty()
                : hold(
                        Reason.MASTER_ELIGIBLE,
                        "Ballast leaves master-eligible nodes alone, and " + Words.names(masters)
                                + " would have to go.");
    }

    private static Optional<Verdict> hold(Reason reason, String explanation) {
        return Optional.of(Verdict.hold(reason, explanation));
    }
}
