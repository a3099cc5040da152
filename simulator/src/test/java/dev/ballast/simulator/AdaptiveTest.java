package dev.ballast.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The {@code adaptive} policy in a closed loop, on a day and a half of generated demand. */
class AdaptiveTest {
    private static final double RATE = 1000;
    private static final Trace WAVES = waves();

    private final List<Row> rows = new ArrayList<>();
    private Map<String, Double> signals;

    /** A day's swing, a shorter one, and noise from minute to minute. */
    private static Trace waves() {
        Random random = new Random(7);
        long[] times = LongStream.rangeClosed(0, 36 * 60)
                .map(minute -> minute * Units.MINUTE)
                .toArray();
        double[] values = Arrays.stream(times)
                .mapToDouble(time -> 2 * Math.PI * time / Units.DAY)
                .map(angle -> RATE
                        * (25 + 15 * Math.sin(angle) + 4 * Math.sin(7 * angle))
                        * (1 + 0.02 * random.nextGaussian()))
                .toArray();
        return Trace.of("waves", times, values);
    }

    private Score run(Trace trace, Shape shape, String policy, Map<String, Object> settings) {
        Scenario scenario = new Scenario(trace, RATE, shape);
        Scaler scaler = PolicyScaler.of(scenario, policy, settings, step -> {
            signals = step.decision().reason() == Reason.RIGHT_SIZE
                    ? step.decision().signals()
                    : signals;
        });
        rows.clear();
        return Backtest.run(scenario.model(), trace, scaler, rows::add);
    }

    private Score run(JobShape shape, Map<String, Object> settings) {
        return run(WAVES, shape, "adaptive", settings);
    }

    @Test
    void keepsBothBudgetsWithUnderHalfTheWasteOfTheThresholds() {
        Score adaptive = run(JobShape.DEFAULT, Map.of());

        assertThat(adaptive.breach()).isLessThan(0.005);
        assertThat(adaptive.rescalesPerDay()).isBetween(20.0, 48.0);
        assertThat(adaptive.waste())
                .isLessThan(run(WAVES, JobShape.DEFAULT, "backlog", Map.of()).waste() / 2);
    }

    @Test
    void everyShrinkComesAGateAfterTheLastChangeAndCoversThatTimesDemand() {
        run(JobShape.DEFAULT, Map.of());

        List<Integer> shrinks = IntStream.range(1, rows.size())
                .filter(step -> rows.get(step).workers() < rows.get(step - 1).workers())
                .boxed()
                .toList();
        assertThat(shrinks)
                .hasSizeGreaterThan(10)
                .allSatisfy(step -> assertThat(rows.subList(step - 180, step - 1))
                        .allMatch(row -> row.workers() == rows.get(step - 1).workers())
                        // The signals are averages over 8 s, which round off the top of a peak.
                        .allMatch(row ->
                                row.demand() <= 1.01 * RATE * rows.get(step).workers()));
    }

    @Test
    void keepsToFewerRescales() {
        Score few = run(JobShape.DEFAULT, Map.of("rescales_per_day", 12));

        assertThat(few.rescalesPerDay()).isLessThanOrEqualTo(13);
        assertThat(few.breach()).isLessThan(0.005);
    }

    @Test
    void learnsWhatARestartCosts() {
        Score score = run(JobShape.DEFAULT.withTimes(120 * Units.SECOND, 15 * Units.SECOND), Map.of());

        assertThat(signals.get("restart_seconds")).isCloseTo(15, within(2.0));
        assertThat(score.breach()).isLessThan(0.005);
    }

    @Test
    void learnsThatCapacityGrowsMoreSlowlyThanSize() {
        Score score = run(JobShape.DEFAULT.withExponent(0.8), Map.of());

        assertThat(signals.get("scaling_exponent")).isCloseTo(0.8, within(0.03));
        assertThat(score.breach()).isLessThan(0.005);
    }

    @Test
    void learnsThatASkewedJobIsFullBeforeItsMeanLoadIs() {
        Score score = run(JobShape.DEFAULT.withSkew(0.25), Map.of());

        assertThat(signals.get("capacity") * signals.get("cpu") / signals.get("throughput"))
                .isCloseTo(0.8, within(0.02));
        assertThat(score.breach()).isLessThan(0.005);
        assertThat(score.waste()).isLessThan(0.45);
    }

    @Test
    void aTierRefusesUnderHalfAsMuchOfASurgeAsUnderIngestLoad() {
        long[] times = LongStream.of(0, 30, 35, 45, 50, 120)
                .map(minute -> minute * Units.MINUTE)
                .toArray();
        Trace surge = Trace.of("surge", times, new double[] {6000, 6000, 50_000, 50_000, 6000, 6000});

        double refused = run(surge, TierShape.DEFAULT, "ingest-load", Map.of()).rejected();

        assertThat(run(surge, TierShape.DEFAULT, "adaptive", Map.of()).rejected())
                .isLessThan(refused / 2);
    }
}
