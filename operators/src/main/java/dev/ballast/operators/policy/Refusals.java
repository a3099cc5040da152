package dev.ballast.operators.policy;

import dev.ballast.state.sample.Vitals;
import dev.ballast.state.signal.NodeSignals;
import java.util.Optional;

/**
 * A tier's push-back as it bears on the jobs that write to it.
 *
 * @param limiting whether it is what keeps them from writing more
 * @param share of the tier's write tasks
 * @param clause how and where
 */
public record Refusals(boolean limiting, double share, String clause) {
    /** On a quiet node one refusal is a large share. Fewer than this, in the last 8 s or so, are strays. */
    private static final double STRAYS = 3;

    private static final double FULL = 0.9;

    /** Empty if no node pushed back in this tick. */
    public static Optional<Refusals> of(Tier tier) {
        Strain strain = Strain.of(tier);
        return strain.pushing().isEmpty()
                ? Optional.empty()
                : Optional.of(new Refusals(
                        limiting(tier, !strain.strained().isEmpty()), strain.refusedShare(), strain.refusals()));
    }

    /** A sink that backs off is refused little, so where the threads are full, a little counts. */
    static boolean limiting(Tier tier, boolean serious) {
        double refusals = 0;
        double threads = 0;
        for (NodeSignals node : tier.reporting()) {
            if (serious && node.pushBack().throttledShare().mean() >= Strain.SERIOUS_THROTTLED_SHARE) {
                return true;
            }
            refusals += node.pushBack().refusedShare().sum();
            threads += threads(node);
        }
        return refusals >= STRAYS && (serious || tier.busyThreads() >= FULL * threads);
    }

    private static double threads(NodeSignals node) {
        Integer size = node.last().pools().write().size();
        Vitals vitals = node.last().vitals();
        if (size != null) {
            return size;
        }
        return vitals == null ? Double.POSITIVE_INFINITY : vitals.cores();
    }
}
