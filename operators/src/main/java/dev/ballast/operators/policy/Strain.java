package dev.ballast.operators.policy;

import dev.ballast.state.Words;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.signal.NodeSignals;
import dev.ballast.state.signal.PushBackSignals;
import dev.ballast.state.signal.Tick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Push-back: 429s and disk throttling. A saturated pool hides demand, so any of it forbids shrinking, and enough
 * of it asks for growth.
 *
 * @param pushing nodes that pushed back at all in this tick
 * @param strained those for which another node would be a relief
 * @param refusedShare the share of tasks refused, as a mean over the tier's nodes
 * @param hiding whether the push-back keeps demand in the backlogs of the writers
 */
record Strain(
        List<String> pushing, List<String> strained, double refusedShare, String how, Writers writers, boolean hiding) {
    static final String SPREAD = "More nodes would not help; spread the shards that are being written.";

    private static final double SERIOUS_REFUSED_SHARE = 0.01;
    static final double SERIOUS_THROTTLED_SHARE = 0.2;

    /** Under this, a refusal for indexing pressure is one oversized request, which would not fit a new node either. */
    private static final double SERIOUS_PRESSURE = 0.25;

    /** Refusals overstate demand, as clients retry, and so do writers that are not the only clients. */
    static final double MOST_GROWTH = 2;

    /** A tier this busy has no idle nodes to move hot shards to. */
    private static final double BUSY_TIER = 0.7;

    static Strain of(Tier tier) {
        long since = tier.time() - Tick.INTERVAL_MILLIS;
        List<String> pushing = new ArrayList<>();
        List<String> strained = new ArrayList<>();
        Set<String> how = new TreeSet<>();
        double refused = 0;
        for (NodeSignals node : tier.reporting()) {
            PushBackSignals push = node.pushBack();
            // A node that reports less often than each tick is judged by its last sample.
            long recently = Math.min(since, node.last().time() - 1);
            Map<String, Boolean> seriousByCause = causes(push, recently);
            if (!seriousByCause.isEmpty()) {
                pushing.add(node.name());
                how.addAll(seriousByCause.keySet());
                refused += push.refusedShare().mean();
            }
            if (seriousByCause.containsValue(true)) {
                strained.add(node.name());
            }
        }
        Writers writers = Writers.of(tier);
        boolean hiding = !pushing.isEmpty() && writers.hideDemand() && Refusals.limiting(tier, !strained.isEmpty());
        return new Strain(
                pushing,
                strained,
                refused / Math.max(1, tier.reporting().size()),
                String.join(" and ", how),
                writers,
                hiding);
    }

    private static Map<String, Boolean> causes(PushBackSignals push, long recently) {
        Map<String, Boolean> serious = new HashMap<>();
        boolean refusing = push.refusedShare().mean() >= SERIOUS_REFUSED_SHARE;
        if (happened(push.queueFullAt(), recently)) {
            serious.put("429s from a full queue", refusing);
        }
        if (happened(push.pressureAt(), recently)) {
            boolean loaded = !push.pressure().known() || push.pressure().mean() >= SERIOUS_PRESSURE;
            serious.put("429s from indexing pressure", refusing && loaded);
        }
        if (happened(push.throttledAt(), recently)) {
            serious.put("disk throttling", push.throttledShare().mean() >= SERIOUS_THROTTLED_SHARE);
        }
        return serious;
    }

    private static boolean happened(long happenedAt, long recently) {
        return happenedAt != 0 && happenedAt > recently;
    }

    boolean callsForGrowth(Tier tier, double cores) {
        return (hiding || !strained.isEmpty()) && widespread(strained, tier, cores);
    }

    /** Whether some nodes' trouble is the whole tier's, and not a matter of where its hot shards lie. */
    static boolean widespread(List<String> troubled, Tier tier, double cores) {
        return 2 * troubled.size() > tier.reporting().size() || tier.busyThreads() >= BUSY_TIER * cores;
    }

    /** What clients have to send, as a multiple of what the tier takes. Refusals and backlogs show the same excess. */
    double demandFactor() {
        return Math.min(MOST_GROWTH, Math.max(1 / (1 - Math.min(1, refusedShare)), hiding ? writers.factor() : 1));
    }

    String clause() {
        if (!hiding) {
            return refusals();
        }
        return refusals() + ", and " + writers.clause()
                + (writers.factor() > MOST_GROWTH
                        ? ", of which one step covers " + Words.number(MOST_GROWTH) + " times"
                        : "");
    }

    String refusals() {
        return "clients get " + how + " on " + Words.names(pushing) + " (" + Words.percent(refusedShare)
                + " of the tier's write tasks refused)";
    }

    /** The hold for push-back that did not lead to growth, or for a writer that is behind. */
    Optional<Verdict> objection() {
        if (pushing.isEmpty()) {
            return writers.objection();
        }
        return Optional.of(
                strained.isEmpty()
                        ? Verdict.hold(Reason.PUSH_BACK, "Demand may exceed what is measured: " + clause() + ".")
                        : Verdict.hold(Reason.HOT_NODE, "Other nodes have room, yet " + clause() + ". " + SPREAD));
    }
}
