package dev.ballast.bench.sizing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.Score;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TunerTest {
    private static final Scenario HOURS = job(Traces.generated().first(Excerpt.DAY_STEPS / 4));
    private static final Knob MINIMUM = Knob.wholes("minReplicas", 1, 1, 2);
    private static final Knob TARGET = Knob.wholes("averageUtilization", 80, 70, 90);
    private static final Knob WINDOW = Knob.of("scaleUp.stabilizationWindowSeconds", "0", "0 120 300 600");

    @Test
    void findsWhatTryingEverySettingInFullFinds() {
        List<Trial> all = new ArrayList<>();
        for (int target = -10; target <= 10; target++) {
            for (int window = 0; window < 4; window++) {
                all.add(Trial.of(
                        Contender.HPA, HOURS, Space.with(Space.with(Map.of(), TARGET, target), WINDOW, window)));
            }
        }
        all.sort(Trial.bestFirst(Trial.BREACH_LIMIT));

        Trial found = tune(HOURS, 10_000_000).best();

        assertThat(found.score()).isEqualTo(all.getFirst().score());
        assertThat(found.breach()).isLessThanOrEqualTo(Trial.BREACH_LIMIT);
    }

    @Test
    void aScreenedSearchIsRepeatableAndScoredOnTheWholeTrace() {
        Scenario days = job(waves(9));

        Trial found = tune(days, 2_000_000).best();

        assertThat(found).isEqualTo(Trial.of(Contender.HPA, days, found.settings()));
        assertThat(found).isEqualTo(tune(days, 2_000_000).best());
        assertThat(found.waste())
                .isLessThan(Trial.of(Contender.HPA, days, Map.of()).waste());
    }

    @Test
    void givesTheLowestBreachWhereNoneIsWithinTheLimit() {
        Scenario capped = new Scenario(HOURS.trace(), HOURS.workerRate(), JobShape.DEFAULT.withLimits(1, 50));

        assertThat(tune(capped, 1_000_000).best().breach())
                .isGreaterThan(Trial.BREACH_LIMIT)
                .isLessThan(Trial.of(Contender.HPA, capped, Map.of()).breach());
    }

    /** The trace rises to its end, so the smaller sizes leave records that they never pay for. */
    @ParameterizedTest
    @ValueSource(ints = {30, 45, 55, 60, 70})
    void theOutlookIsNeverWorseThanTheEnd(int workers) {
        Map<String, String> settings = Map.of("workers", String.valueOf(workers));
        Score end = Trial.of(Contender.STATIC, HOURS, settings).score();
        Outlook outlook = new Outlook(HOURS, end.breach());

        Contender.STATIC.run(HOURS, settings, row -> {
            outlook.add(row);
            return outlook.waste() <= end.waste() + 1e-9 && outlook.breach() <= end.breach();
        });

        assertThat(outlook.steps()).isEqualTo(HOURS.trace().steps());
        assertThat(outlook.breach()).isEqualTo(end.breach());
    }

    @Test
    void anExcerptTakesCalmAndRestlessDaysAndJoinsThemWithoutAJump() {
        Scenario days = job(waves(10));
        Trace excerpt = Excerpt.of(days, 3).trace();

        assertThat(IntStream.of(0, 1, 2).mapToLong(day -> Math.round(noon(excerpt, day) / 100)))
                .containsExactlyElementsOf(IntStream.of(1, 4, 7)
                        .mapToObj(day -> Math.round(noon(days.trace(), day) / 100))
                        .toList());
        assertThat(IntStream.range(1, excerpt.steps())
                        .mapToDouble(step -> Math.abs(excerpt.demand(step) - excerpt.demand(step - 1)))
                        .max())
                .hasValueCloseTo(0.0, within(50.0));
    }

    @ParameterizedTest
    @EnumSource(names = {"FLINK_AUTOSCALER", "HPA", "BACKLOG"})
    void theKnobsNameAPeersRealDefaults(Contender peer) {
        Space space = Space.of(peer).orElseThrow();
        Score defaults = Trial.of(peer, HOURS, Map.of()).score();

        assertThat(space.knobs())
                .filteredOn(knob -> !knob.usual().equals("target_cpu"))
                .allSatisfy(knob -> assertThat(Trial.of(peer, HOURS, Map.of(knob.name(), knob.usual()))
                                .score())
                        .isEqualTo(defaults));
        assertThat(space.starts())
                .allSatisfy(start -> start.forEach((name, value) -> assertThat(space.knobs())
                        .anyMatch(knob ->
                                knob.name().equals(name) && knob.values().contains(value))));
    }

    private static Tuner.Tuned tune(Scenario scenario, long steps) {
        Space space = new Space(List.of(MINIMUM, TARGET, WINDOW), List.of(), steps);
        return Tuner.tune(Contender.HPA, space, scenario, Trial.of(Contender.HPA, scenario, Map.of()));
    }

    private static double noon(Trace trace, int day) {
        return trace.demand(day * Excerpt.DAY_STEPS + Excerpt.DAY_STEPS / 2);
    }

    /** Each day starts higher than the last, and has a higher wave. */
    private static Trace waves(int days) {
        long[] times = LongStream.rangeClosed(0, 2L * days)
                .map(half -> half * Units.DAY / 2)
                .toArray();
        double[] values = IntStream.range(0, times.length)
                .mapToDouble(half -> 10 + half * (half % 2 == 0 ? 1.0 : 3.0))
                .toArray();
        return Trace.of("waves", times, values);
    }

    private static Scenario job(Trace trace) {
        return Scenario.job(trace, OptionalDouble.empty(), JobShape.DEFAULT);
    }
}
