package dev.ballast.operators.place;

import dev.ballast.operators.policy.Removal;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ShardStatus;
import java.util.Optional;

/** The states of a cluster in which no shard is moved, and none advised. */
final class Halts {
    private static final String UNATTENDED = " The cluster's own balancer is off until `ballast release`.";

    private Halts() {}

    /** Whether a person has given balancing back to the cluster. */
    static boolean contested(ShardStatus status) {
        return status.balancer() == ShardStatus.Balancer.OVERRIDDEN
                || status.balancer() == ShardStatus.Balancer.RELEASED;
    }

    /** The first that holds. {@code contestedAt} is when the contest was first seen, or 0. */
    static Optional<Verdict> of(ShardStatus status, Standing standing, long contestedAt) {
        if (standing.paused()) {
            return hold(Reason.PAUSED, "Paused until `ballast resume`." + unattended(status));
        }
        if (contestedAt != 0 && standing.resumedAt() <= contestedAt) {
            String who = status.balancer() == ShardStatus.Balancer.RELEASED
                    ? "`ballast release` gave balancing back to the cluster."
                    : "Someone turned the cluster's own balancer back on.";
            return hold(Reason.RELEASED, who + " Ballast takes over again after `ballast resume`.");
        }
        return Removal.unwell(status.health());
    }

    /** A further sentence for when neither Ballast nor the cluster is balancing. */
    static String unattended(ShardStatus status) {
        return status.balancer() == ShardStatus.Balancer.BALLAST ? UNATTENDED : "";
    }

    private static Optional<Verdict> hold(Reason reason, String explanation) {
        return Optional.of(Verdict.hold(reason, explanation));
    }
}
