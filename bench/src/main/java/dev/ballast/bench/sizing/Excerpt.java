package dev.ballast.bench.sizing;

import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Some days of a long trace that stand for all of it, on which to screen settings. */
final class Excerpt {
    static final int DAY_STEPS = (int) (Units.DAY / Trace.STEP_MILLIS);

    /** One day blends into the next over this long, since a jump would be a spike that the trace does not have. */
    private static final int BLEND_STEPS = DAY_STEPS / 24;

    private Excerpt() {}

    /** Takes days at even ranks from the calmest to the most restless, and joins them in their own order. */
    static Scenario of(Scenario whole, int days) {
        Trace trace = whole.trace();
        double[] restlessness = IntStream.range(0, (trace.steps() - BLEND_STEPS) / DAY_STEPS)
                .mapToDouble(day -> restlessness(trace, day))
                .toArray();
        List<Integer> ranked = IntStream.range(0, restlessness.length)
                .boxed()
                .sorted(Comparator.comparingDouble(day -> restlessness[day]))
                .toList();
        int[] chosen = IntStream.range(0, days)
                .map(rank -> ranked.get((int) ((rank + 0.5) * ranked.size() / days)))
                .sorted()
                .toArray();
        long[] times = new long[days * DAY_STEPS];
        double[] values = new double[times.length];
        for (int row = 0; row < times.length; row++) {
            int day = row / DAY_STEPS;
            int step = row % DAY_STEPS;
            times[row] = trace.startMillis() + row * Trace.STEP_MILLIS;
            values[row] = trace.demand(chosen[day] * DAY_STEPS + step);
            if (day > 0 && step < BLEND_STEPS) {
                double carriedOn = trace.demand((chosen[day - 1] + 1) * DAY_STEPS + step);
                values[row] += (carriedOn - values[row]) * (BLEND_STEPS - step) / BLEND_STEPS;
            }
        }
        return new Scenario(Trace.of(trace.name(), times, values), whole.workerRate(), whole.shape());
    }

    private static double restlessness(Trace trace, int day) {
        return IntStream.range(day * DAY_STEPS, (day + 1) * DAY_STEPS)
                .mapToDouble(step -> Math.abs(trace.demand(step + 1) - trace.demand(step)))
                .sum();
    }
}
