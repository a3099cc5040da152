package dev.ballast.operators.policy;

import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.state.signal.NodeSignals;
import dev.ballast.state.signal.TierSignals;
import java.util.List;
import java.util.Optional;

/** After growth, load takes time to reach the new nodes. Growing again before it has would count it twice. */
final class Settling {
    /** Waiting has an end, so that one node that never comes, or one long move, cannot block growth for good. */
    private static final long PATIENCE_MILLIS = 15 * Units.MINUTE;

    /** While a node restarts the others carry its load, which is no reason to add more. */
    private static final long RESTART_MILLIS = 2 * Units.MINUTE;

    private Settling() {}

    /** What the tier is waiting for, if anything. */
    static Optional<String> of(Tier tier, TierSettings settings) {
        TierSignals signals = tier.signals();
        List<String> pending = tier.pending();
        if (!pending.isEmpty() && tier.time() - signals.sizeSince() < PATIENCE_MILLIS) {
            return Optional.of("waiting for " + Words.names(pending) + " to join");
        }
        List<String> restarting = tier.lostWithin(RESTART_MILLIS);
        if (!restarting.isEmpty()) {
            return Optional.of("waiting for " + Words.names(restarting) + " to come back");
        }
        long joinedAt = tier.reporting().stream().mapToLong(NodeSignals::since).reduce(signals.grownAt(), Math::max);
        if (signals.grownAt() == 0 || tier.time() - signals.grownAt() > PATIENCE_MILLIS + settings.settleMillis()) {
            return Optional.empty();
        }
        if (tier.time() - joinedAt < settings.settleMillis()) {
            return Optional.of("giving the new nodes " + Words.duration(settings.settleMillis()) + " to take load");
        }
        ShardLayout layout = tier.cluster().shardLayout();
        return layout != null && layout.moving() > 0
                ? Optional.of("waiting for " + Words.count(layout.moving(), "shard") + " to reach the new nodes")
                : Optional.empty();
    }

    static Verdict hold(Need need, String waitingFor) {
        return Verdict.hold(Reason.SETTLING, need.sentence() + ". Ballast is " + waitingFor + ".");
    }
}
