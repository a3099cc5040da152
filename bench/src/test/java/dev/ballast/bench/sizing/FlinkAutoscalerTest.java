package dev.ballast.bench.sizing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ballast.simulator.Backtest;
import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

/** The library sizes for input / 0.7 + lag / 30 min + input x 5 min / 30 min. Loads are in workers. */
class FlinkAutoscalerTest {
    @Test
    void growsByItsFormulaOnceItsWindowIsFull() {
        // 25 / 0.7 + 5 x 15 / 30 + 25 x 5 / 30 = 42.4
        assertThat(rescales(20, 25, 25, Map.of())).containsExactly("43 at minute 15");
    }

    @Test
    void waitsForStabilisationAndANewWindowAfterARestart() {
        // It runs again after 85 s, then waits 5 + 15 minutes: 50 / 0.7 + 250 / 30 + 50 x 5 / 30 = 88.1
        assertThat(rescales(20, 25, 50, Map.of())).containsExactly("43 at minute 15", "89 at minute 36");
    }

    @Test
    void shrinksAfterAnHourAndByAtMostItsFactor() {
        assertThat(rescales(99, 20, 20, Map.of())).containsExactly("40 at minute 75");
    }

    @Test
    void leavesAJobAloneWithinItsBoundary() {
        assertThat(rescales(20, 19, 9, Map.of())).isEmpty();
    }

    @Test
    void takesItsOptionsAndAnyParallelismUpTo200() {
        Map<String, String> options =
                Map.of("target.utilization", "0.5", "metrics.window", "2m", "catch-up.duration", "0s");

        assertThat(rescales(20, 18.4, 500, options))
                .startsWith("37 at minute 2")
                .last()
                .asString()
                .startsWith("200 ");
    }

    @Test
    void refusesAnOptionThatItWouldIgnore() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FlinkAutoscaler(Map.of("target.utilisation", "0.5")))
                .havingRootCause()
                .withMessageContaining("target.utilisation");
    }

    /** Three hours, whose load changes after 16 minutes. */
    private static List<String> rescales(int workers, double before, double after, Map<String, String> options) {
        long change = 16 * Units.MINUTE;
        Trace trace = Trace.of(
                "step", new long[] {0, change, change + 1, 3 * Units.HOUR}, new double[] {before, before, after, after
                });
        Scenario scenario = Scenario.job(trace.scaled(1000), OptionalDouble.of(1000), JobShape.DEFAULT);
        List<String> rescales = new ArrayList<>();
        int[] size = {workers};
        Backtest.run(scenario.model(workers), scenario.trace(), new FlinkAutoscaler(options), row -> {
            if (row.workers() != size[0]) {
                rescales.add(row.workers() + " at minute " + row.time() / Units.MINUTE);
            }
            size[0] = row.workers();
            return true;
        });
        return rescales;
    }
}
