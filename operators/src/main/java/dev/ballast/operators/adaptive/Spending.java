package dev.ballast.operators.adaptive;

import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.learn.Budgets;
import dev.ballast.state.learn.Learned;
import dev.ballast.state.signal.Tick;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a target to its two budgets by their prices. Missing the objective more than is allowed raises the headroom,
 * and rescaling more raises what a rescale must repay. Both fall again while the target spends less.
 */
public final class Spending {
    /** Being over by this much raises the headroom e times. */
    private static final double MISSED_SCALE_MILLIS = 50.0 * Units.MINUTE;

    private static final double MOST_CAUTION = 3;
    private static final double MOST_SAVED_MILLIS = MISSED_SCALE_MILLIS;

    /** A young target has had little of its budget, and must answer sooner. The scale is at least this. */
    private static final double FIRST_SCALE_MILLIS = 10.0 * Units.MINUTE;

    private static final double YOUNG_SHARE = 0.002;

    /** After this, a miss is down to growth that was not made or would not help, and not to the headroom. */
    private static final long ANSWER_MILLIS = Units.MINUTE;

    /** Holds that say that the target is too small, and cannot be helped. */
    private static final Set<Reason> HELPLESS = EnumSet.of(
            Reason.AT_MAXIMUM, Reason.NO_GAIN, Reason.HOT_PARTITION, Reason.SINK_PUSH_BACK, Reason.TOO_FEW_SHARDS);

    /** A drain may lie between a wish and its change of size. */
    private static final long OWN_CHANGE_MILLIS = 2 * Units.HOUR;

    /** Misses come in lumps, so it aims at this share of their budget. */
    private static final double MISS_AIM = 2.0 / 3;

    /** Being over by this many raises the price e times. */
    private static final double RESCALE_SCALE = 1.5;

    private static final double MOST_RESCALES_OWED = 5 * RESCALE_SCALE;
    private static final double RESCALE_AIM = 0.95;

    /** A quiet day may leave this share of its rescales to a busy one. */
    private static final double SAVED_SHARE = 0.5;

    private Spending() {}

    /** A gap in the ticks neither earns nor costs anything. Nor does a change of size that the policy did not ask for. */
    public static Budgets advance(
            @Nullable Budgets before, Objective objective, long time, long sizeSince, boolean missed) {
        if (before == null) {
            return new Budgets(time, 0, 0, 0, sizeSince, Budgets.Wishes.NONE);
        }
        Budgets.Wishes wishes = before.wishes();
        boolean resized = sizeSince != before.sizeSince();
        long elapsed = Math.min(time - before.time(), Tick.INTERVAL_MILLIS);
        boolean answerable = wishes.shortSince() == 0 || time - wishes.shortSince() < ANSWER_MILLIS;
        double missedMillis = before.missedMillis()
                + (missed && answerable ? elapsed : 0)
                - elapsed * MISS_AIM * objective.missShare();
        double rescales = before.rescales()
                + (resized && wishes.changeAt() != 0 && time - wishes.changeAt() < OWN_CHANGE_MILLIS ? 1 : 0)
                - elapsed * RESCALE_AIM * objective.rescalesPerDay() / Units.DAY;
        return new Budgets(
                time,
                before.seenMillis() + elapsed,
                Averages.within(missedMillis, -MOST_SAVED_MILLIS, MOST_CAUTION * MISSED_SCALE_MILLIS),
                Averages.within(rescales, -SAVED_SHARE * objective.rescalesPerDay(), MOST_RESCALES_OWED),
                sizeSince,
                resized ? Budgets.Wishes.NONE : wishes);
    }

    /** Notes what the tick came to. Once short, a target stays so until it is resized or found large enough. */
    public static @Nullable Learned after(@Nullable Learned learned, Move move, Reason reason) {
        if (learned == null) {
            return null;
        }
        long time = learned.budgets().time();
        Budgets.Wishes before = learned.budgets().wishes();
        long shortSince = reason == Reason.RIGHT_SIZE ? 0 : before.shortSince();
        if (shortSince == 0 && (move == Move.SCALE_UP || HELPLESS.contains(reason))) {
            shortSince = time;
        }
        Budgets.Wishes wishes = new Budgets.Wishes(move == Move.HOLD ? before.changeAt() : time, shortSince);
        return wishes.equals(before) ? learned : learned.with(learned.budgets().with(wishes));
    }

    static double caution(Budgets budgets) {
        double scale = budgets.missedMillis() < 0
                ? MISSED_SCALE_MILLIS
                : Averages.within(YOUNG_SHARE * budgets.seenMillis(), FIRST_SCALE_MILLIS, MISSED_SCALE_MILLIS);
        return StrictMath.exp(Math.min(MOST_CAUTION, budgets.missedMillis() / scale));
    }

    static double scarcity(Budgets budgets) {
        return StrictMath.exp(budgets.rescales() / RESCALE_SCALE);
    }
}
