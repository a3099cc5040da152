package dev.ballast.operators.policy;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Window;
import dev.ballast.state.learn.Surplus;
import dev.ballast.state.signal.Tick;
import org.jspecify.annotations.Nullable;

/**
 * Whether a shrink repays its price. A surplus is expected to last as long again as it already has, so the time to
 * give it up is when it has cost as much as a rescale does.
 *
 * @param to the size to go to, which the gate allows and the forecast has lately called for
 * @param savedMillis like {@code priceMillis}, a time of the whole target
 */
public record Payback(Size now, Size to, String why, Surplus surplus, double savedMillis, double priceMillis) {
    /** Under this share, a surplus comes and goes too often to be worth a reason of its own. */
    private static final double SLIGHT = 0.25;

    /** A plan that wavers between two sizes counts as the larger. Once it is advice, it does so for a whole gate. */
    private static final long STEADY_MILLIS = Units.MINUTE;

    private static final double FADING_MILLIS = 8.0 * Units.MINUTE;

    /** The clause says what called for the planned size. */
    public static Payback of(
            @Nullable Surplus earlier, Gate gate, Size now, Size plan, String clause, double priceMillis) {
        Surplus before = earlier == null || gate.window().runMillis(gate.time()) == 0 ? Surplus.NONE : earlier;
        long steady = gate.open() && before.idleMillis() >= priceMillis ? gate.lengthMillis() : STEADY_MILLIS;
        Window planned = before.planned().add(gate.time(), plan, steady, Tick.INTERVAL_MILLIS);
        Size wanted = planned.largest();
        Size to = wanted.atLeast(gate.window().largest());
        double spare = spare(now, wanted);
        double idle = spare > 0
                ? before.idleMillis() + spare * Tick.INTERVAL_MILLIS
                : before.idleMillis() * (1 - Tick.INTERVAL_MILLIS / FADING_MILLIS);
        double saved = spare > 0 ? idle * spare(now, to) / spare : 0;
        String why = " " + Words.capital(clause) + ", which takes " + wanted + ".";
        return new Payback(now, to, why, new Surplus(planned, idle), saved, priceMillis);
    }

    /** A target above its maximum comes down whatever that costs. */
    public Payback waivedIf(boolean tooLarge) {
        return tooLarge ? new Payback(now, to, why, surplus, savedMillis, 0) : this;
    }

    boolean repays() {
        return now.exceeds(to) && savedMillis >= priceMillis;
    }

    boolean slight() {
        return !repays() && spare(now, to) < SLIGHT;
    }

    /** A further sentence on what a shrink still waits for, or nothing where there is nothing smaller to go to. */
    String account() {
        if (!now.exceeds(to)) {
            return "";
        }
        String unit = now.workers() == null ? " node-minutes" : " worker-minutes";
        return " A rescale has a price of " + minutes(priceMillis) + unit + ", and what is spare has so far cost "
                + minutes(savedMillis) + ".";
    }

    private String minutes(double wholeMillis) {
        return Words.number(Math.rint(wholeMillis * now.count() / Units.MINUTE * 10) / 10);
    }

    private static double spare(Size now, Size smaller) {
        return 1 - smaller.width() / now.width();
    }
}
