package dev.ballast.bench.models;

import dev.ballast.simulator.trace.Trace;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Two minutes in a backtest's steps: calm, an overload in which a second worker is added, and calm again. */
final class Course {
    static final Duration STEP = Duration.ofMillis(Trace.STEP_MILLIS);
    static final double CALM = 0.6;
    static final int GROWTH_STEP = 7;

    private static final double OVERLOAD = 1.4;
    private static final int OVERLOAD_FROM = 3;
    private static final int OVERLOAD_UNTIL = 19;
    private static final int STEPS = 24;

    private Course() {}

    static List<Reading> run(Subject subject) throws InterruptedException {
        List<Reading> readings = new ArrayList<>();
        Instant start = Instant.now();
        for (int step = 0; step < STEPS; step++) {
            if (step == GROWTH_STEP) {
                subject.grow();
            }
            double load = step >= OVERLOAD_FROM && step < OVERLOAD_UNTIL ? OVERLOAD : CALM;
            readings.add(subject.step(load, start.plus(STEP.multipliedBy(step + 1L))));
        }
        return readings;
    }
}
