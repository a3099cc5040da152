package dev.ballast.operators.policy;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Window;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.learn.Surplus;
import dev.ballast.state.signal.Tick;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether a shrink repays its price. A surplus is expected to last as long again as it already has, so the time to
 * give it up is when it has cost as much as a rescale does.
 *
 * @param to the size to go to, which the gate allows and the forecast has lately called for
 * @param savedMillis like {@code priceMillis}, a time of the whole target
 */
public record Payback(Size now, Size to, String why, Surplus surplus, double savedMillis, double priceMillis) {
    /** A plan that wavers between two sizes counts as the larger, so that advice stands. */
    private static final long STEADY_MILLIS = Units.MINUTE;

    private static final double FADING_MILLIS = 8.0 * Units.MINUTE;

    /** The clause says what called for the planned size. */
    public static Payback of(
            @Nullable Surplus earlier, Gate gate, Size now, Size plan, String clause, double priceMillis) {
        Surplus before = earlier == null || gate.window().runMillis(gate.time()) == 0 ? Surplus.NONE : earlier;
        Window planned = before.planned().add(gate.time(), plan, STEADY_MILLIS, Tick.INTERVAL_MILLIS);
        Size wanted = planned.largest();
        Size to = wanted.atLeast(gate.window().largest());
        double spare = spare(now, wanted);
        double idle = spare > 0
                ? before.idleMillis() + spare * Tick.INTERVAL_MILLIS
                : before.idleMillis() * (1 - Tick.INTERVAL_MILLIS / FADING_MILLIS);
        double saved = spare > 0 ? idle * spare(now, to) / spare : 0;
        String why = Words.capital(clause) + ", which takes " + wanted + ".";
        return new Payback(now, to, why, new Surplus(planned, idle), saved, priceMillis);
    }

    /** A hold for as long as a shrink would not repay. The gate's own reason is for when nothing else is in the way. */
    public Optional<Verdict> objection(String wish) {
        if (!now.exceeds(to)) {
            return Optional.of(Verdict.hold(Reason.RIGHT_SIZE, wish));
        }
        return savedMillis >= priceMillis
                ? Optional.empty()
                : Optional.of(Verdict.hold(
                        Reason.RIGHT_SIZE,
                        wish + " What is spare has so far cost " + Words.duration((long) savedMillis) + " of " + now
                                + ", and a rescale must repay " + Words.duration((long) priceMillis) + "."));
    }

    private static double spare(Size now, Size smaller) {
        return 1 - smaller.width() / now.width();
    }
}
