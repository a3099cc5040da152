package dev.ballast.simulator;

import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Traces, actions and stretches of steps for the models' tests. */
final class Runs {
    static final long START = Instant.parse("2027-01-04T00:00:00Z").toEpochMilli();
    static final double RATE = 1000;

    private Runs() {}

    /** A row a minute: a wave with noise, bursts and silences, of up to about 60 workers. */
    static Trace rough(Random random, int minutes) {
        long[] times = LongStream.rangeClosed(0, minutes)
                .map(minute -> START + minute * Units.MINUTE)
                .toArray();
        double[] values = new double[times.length];
        for (int minute = 0; minute < values.length; minute++) {
            double wave = 12 + 10 * Math.sin(minute / 25.0) + random.nextDouble();
            int luck = random.nextInt(60);
            values[minute] = RATE * wave * (luck == 0 ? 0 : luck == 1 ? 2.5 : 1);
        }
        return Trace.of("rough", times, values);
    }

    static Model model(Shape shape, int workers) {
        return shape.model(Scenario.TARGET, START, Trace.STEP_MILLIS, workers, RATE);
    }

    /** A peer's resize, to workers or nodes. */
    static Action resize(int count) {
        return action(Action.Kind.RESIZE, count, List.of(), null);
    }

    static Action action(Action.Kind kind, int count, List<String> nodes, @Nullable Long generation) {
        Size size = Size.ofWorkers(count);
        return new Action(Scenario.TARGET, START, kind, size, size, nodes, generation, null, null);
    }

    /** The rows of some steps at a load that is given in workers. */
    static List<Row> pass(Model model, int steps, double load) {
        List<Row> rows = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            model.step(load * RATE);
            rows.add(model.row());
        }
        return rows;
    }

    /** Resizes about once a minute, so often in the middle of the last change. */
    static Scaler restless(Random random, int most) {
        return samples -> random.nextInt(12) == 0 ? List.of(resize(1 + random.nextInt(most))) : List.of();
    }
}
