package dev.ballast.cli.simulate;

import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;
import java.util.List;

/** A stretch of the trace that the page plots. */
public record View(String title, long startMillis, int steps) {
    private static final int STEPS_A_DAY = (int) (Units.DAY / Trace.STEP_MILLIS);

    /** The whole trace, and its busiest day if that is much shorter. */
    public static List<View> of(Trace trace) {
        View whole = of("The whole trace", trace, 0, trace.steps());
        if (trace.steps() < 2 * STEPS_A_DAY) {
            return List.of(whole);
        }
        int busiest = 0;
        double sum = 0;
        double most = 0;
        for (int step = 0; step < trace.steps(); step++) {
            sum += trace.demand(step) - (step < STEPS_A_DAY ? 0 : trace.demand(step - STEPS_A_DAY));
            if (sum > most) {
                most = sum;
                busiest = Math.max(0, step + 1 - STEPS_A_DAY);
            }
        }
        return List.of(whole, of("The busiest 24 hours", trace, busiest, STEPS_A_DAY));
    }

    private static View of(String title, Trace trace, int firstStep, int steps) {
        return new View(title, trace.startMillis() + firstStep * Trace.STEP_MILLIS, steps);
    }

    long millis() {
        return steps * Trace.STEP_MILLIS;
    }
}
