package dev.ballast.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BacktestTest {
    private static final Trace ROUGH = Runs.rough(new Random(3), 480);
    private static final Map<String, Shape> SHAPES = Map.of(
            "job", JobShape.DEFAULT,
            "remote", TierShape.DEFAULT,
            "local", TierShape.DEFAULT.withStorage(Storage.LOCAL).withCopies(60));

    private static List<Decision> decisions(Trace trace, Shape shape, String policy) {
        Scenario scenario = new Scenario(trace, Runs.RATE, shape);
        List<Decision> decisions = new ArrayList<>();
        Scaler scaler = PolicyScaler.of(scenario, policy, Map.of(), step -> decisions.add(step.decision()));
        Backtest.run(scenario.model(), trace, scaler, _ -> true);
        return decisions;
    }

    private static Trace flat(double value) {
        return Trace.of("flat", new long[] {0, 600_000}, new double[] {value, value});
    }

    @ParameterizedTest
    @CsvSource({
        "job, backlog",
        "remote, ingest-load",
        "local, ingest-load",
        "job, adaptive",
        "remote, adaptive",
        "local, adaptive"
    })
    void cuttingATraceShortChangesNoEarlierDecision(String target, String policy) {
        List<Decision> whole = decisions(ROUGH, SHAPES.get(target), policy);

        assertThat(whole).extracting(Decision::action).contains(Move.SCALE_UP, Move.SCALE_DOWN);
        for (int steps : new int[] {2, 701, 3333}) {
            assertThat(decisions(ROUGH.first(steps), SHAPES.get(target), policy))
                    .isEqualTo(whole.subList(0, steps - 1));
        }
    }

    @Test
    void withoutARateTheHighDemandNeeds64WorkersAndTheFirstStepRunsAt70Percent() {
        Scenario job = Scenario.job(flat(3), OptionalDouble.empty(), JobShape.DEFAULT);
        Scenario tier = Scenario.tier(flat(30), OptionalDouble.of(2), TierShape.DEFAULT);

        assertThat(job.trace().demand(0) / job.workerRate()).isCloseTo(64, within(1e-9));
        assertThat(job.model().row().workers()).isEqualTo(92);
        assertThat(tier.model().row().workers()).isEqualTo(24);
    }

    @Test
    void aTraceThatIsNearlyAlwaysZeroIsScaledByItsPeak() {
        long[] times = new long[3000];
        double[] values = new double[times.length];
        Arrays.setAll(times, row -> row * 60_000L);
        values[10] = 5;

        Scenario scenario = Scenario.job(Trace.of("rare", times, values), OptionalDouble.empty(), JobShape.DEFAULT);

        assertThat(scenario.trace().peak()).isCloseTo(64 * scenario.workerRate(), within(1e-6));
    }

    @Test
    void refusesNoDemandABadRateAndUnknownSettings() {
        Scenario scenario = Scenario.job(flat(3), OptionalDouble.empty(), JobShape.DEFAULT);

        assertThatThrownBy(() -> Scenario.job(flat(0), OptionalDouble.empty(), JobShape.DEFAULT))
                .isInstanceOf(ConfigException.class);
        assertThatThrownBy(() -> Scenario.job(flat(1), OptionalDouble.of(0), JobShape.DEFAULT))
                .isInstanceOf(ConfigException.class);
        assertThatThrownBy(() -> PolicyScaler.of(scenario, "backlog", Map.of("target_cup", 0.5), _ -> {}))
                .hasMessageContaining("target_cup is not a known key");
    }

    @Test
    void aStoppedRunIsScoredOnTheStepsThatItTook() {
        Scenario scenario = new Scenario(flat(5000), Runs.RATE, JobShape.DEFAULT);

        Score score = Backtest.run(scenario.model(10), scenario.trace(), _ -> List.of(), row -> row.time() < 355_000);

        assertThat(score.workerHours()).isEqualTo(1);
        assertThat(score.waste()).isEqualTo(1);
    }
}
