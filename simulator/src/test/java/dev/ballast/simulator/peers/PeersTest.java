package dev.ballast.simulator.peers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.simulator.Backtest;
import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.Model;
import dev.ballast.simulator.Scaler;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.TierShape;
import dev.ballast.simulator.peers.HpaSettings.Direction;
import dev.ballast.simulator.trace.Trace;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PeersTest {
    private static final OptionalDouble RATE = OptionalDouble.of(1);
    private static final JobShape INSTANT = JobShape.DEFAULT.withTimes(0, 0);
    private static final Direction AT_ONCE = new Direction(0.1, 0);

    @Test
    void hpaGrowsByFourPodsOrDoublesEvery15Seconds() {
        Scenario scenario = Scenario.job(step(1000, 1000), RATE, INSTANT.withLimits(1, 50));
        Hpa hpa = Hpa.of(scenario, new HpaSettings(10, 1, 50, AT_ONCE, AT_ONCE));

        assertThat(sizes(scenario, 1, hpa)).hasToString("{0=1, 20=5, 35=10, 50=20, 65=40, 80=50}");
    }

    @Test
    void hpaShrinksFiveMinutesAfterTheLoadFalls() {
        Scenario scenario = Scenario.job(step(16, 8), RATE, INSTANT);

        assertThat(sizes(scenario, 20, Hpa.of(scenario))).hasToString("{0=20, 905=10}");
    }

    @Test
    void hpaDoesNotShrinkBeforeItHasAWindowOfHistory() {
        Scenario scenario = Scenario.job(step(8, 8), RATE, INSTANT);

        assertThat(sizes(scenario, 20, Hpa.of(scenario))).hasToString("{0=20, 305=10}");
    }

    @Test
    void hpaWaitsOutAWindowForGrowthIfItIsGivenOne() {
        Scenario scenario = Scenario.job(step(8, 9.6), RATE, INSTANT);
        Hpa hpa = Hpa.of(scenario, new HpaSettings(80, 1, 200, new Direction(0.1, 120_000), AT_ONCE));

        assertThat(sizes(scenario, 10, hpa)).hasToString("{0=10, 725=12}");
    }

    @Test
    void hpaTakesNeitherStartingWorkersNorARestartForLoad() {
        Scenario scenario = Scenario.job(step(4, 7), RATE, JobShape.DEFAULT);
        Hpa hpa = Hpa.of(scenario, new HpaSettings(40, 1, 200, AT_ONCE, AT_ONCE));

        // Ordered at 620 s, started at 665 s, and running from 705 s.
        assertThat(sizes(scenario, 10, hpa).headMap(706L)).hasToString("{0=10, 620=18}");
    }

    @ParameterizedTest
    @EnumSource(Storage.class)
    void hpaFollowsATiersLoadBothWays(Storage storage) {
        TierShape shape = TierShape.DEFAULT.withStorage(storage).withCopies(60);
        Scenario rising = Scenario.tier(step(10, 30), RATE, shape);
        Scenario falling = Scenario.tier(step(30, 10), RATE, shape);

        assertThat(sizes(rising, 16, Hpa.of(rising)).lastEntry().getValue()).isBetween(36, 48);
        assertThat(sizes(falling, 44, Hpa.of(falling)).lastEntry().getValue()).isEqualTo(16);
    }

    @Test
    void hpaRefusesAWindowThatKubernetesWould() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Direction(0.1, 3_601_000));
    }

    @Test
    void aStaticSizeCoversThePeakOrAsMuchAsItMust() {
        Scenario scenario = Scenario.job(step(20.5, 5), RATE, JobShape.DEFAULT);

        assertThat(StaticSize.forPeak(scenario)).isEqualTo(21);
        // The last record of the peak waits 48 s for 19 workers, and 84 s for 18.
        assertThat(StaticSize.within(scenario, 0)).isEqualTo(19);
    }

    /** An hour, whose demand changes after 10 minutes, at the end of one of HPA's periods. */
    private static Trace step(double before, double after) {
        return Trace.of(
                "step", new long[] {0, 605_000, 605_001, 3_600_000}, new double[] {before, before, after, after});
    }

    /** Each size, by the second from which it is paid for. */
    private static NavigableMap<Long, Integer> sizes(Scenario scenario, int first, Scaler scaler) {
        Model model = scenario.model(first);
        NavigableMap<Long, Integer> sizes = new TreeMap<>();
        Backtest.run(model, scenario.trace(), scaler, row -> {
            if (sizes.isEmpty() || sizes.lastEntry().getValue() != row.workers()) {
                sizes.put(row.time() / 1000, row.workers());
            }
            return true;
        });
        return sizes;
    }
}
