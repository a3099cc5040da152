package dev.ballast.operators.adaptive;

import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Budgets;
import dev.ballast.state.signal.Tick;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a target to its two budgets by their prices. Missing the objective more than is allowed raises the headroom,
 * and rescaling more raises what a rescale must repay. Both fall again while the target spends less.
 */
public final class Spending {
    /** Being over by this much raises the headroom e times. */
    private static final double MISSED_SCALE_MILLIS = 50.0 * Units.MINUTE;

    private static final double MOST_MISSED_MILLIS = 3 * MISSED_SCALE_MILLIS;
    private static final double MOST_SAVED_MILLIS = MISSED_SCALE_MILLIS;

    /** A miss that goes on is an outage or advice not taken, which more headroom would not have helped. */
    private static final long LONGEST_MISS_MILLIS = 30 * Units.MINUTE;

    /** Misses come in lumps, so it aims at this share of their budget. */
    private static final double MISS_AIM = 2.0 / 3;

    /** Being over by this many raises the price e times. */
    private static final double RESCALE_SCALE = 1.5;

    private static final double MOST_RESCALES_OWED = 20 * RESCALE_SCALE;
    private static final double RESCALE_AIM = 0.95;

    /** A quiet day may leave this share of its rescales to a busy one. */
    private static final double SAVED_SHARE = 0.5;

    private Spending() {}

    /** A gap in the ticks neither earns nor costs anything. */
    public static Budgets advance(
            @Nullable Budgets before, Objective objective, long time, long sizeSince, boolean missed) {
        if (before == null) {
            return new Budgets(time, 0, 0, 0, sizeSince);
        }
        long elapsed = Math.min(time - before.time(), Tick.INTERVAL_MILLIS);
        double missedMillis = before.missedMillis()
                + (missed && before.missingMillis() < LONGEST_MISS_MILLIS ? elapsed : 0)
                - elapsed * MISS_AIM * objective.missShare();
        double rescales = before.rescales()
                + (sizeSince == before.sizeSince() ? 0 : 1)
                - elapsed * RESCALE_AIM * objective.rescalesPerDay() / Units.DAY;
        return new Budgets(
                time,
                Averages.within(missedMillis, -MOST_SAVED_MILLIS, MOST_MISSED_MILLIS),
                missed ? before.missingMillis() + elapsed : 0,
                Averages.within(rescales, -SAVED_SHARE * objective.rescalesPerDay(), MOST_RESCALES_OWED),
                sizeSince);
    }

    static double caution(Budgets budgets) {
        return StrictMath.exp(budgets.missedMillis() / MISSED_SCALE_MILLIS);
    }

    static double scarcity(Budgets budgets) {
        return StrictMath.exp(budgets.rescales() / RESCALE_SCALE);
    }
}
