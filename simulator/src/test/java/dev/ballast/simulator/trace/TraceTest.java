package dev.ballast.simulator.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.state.config.ConfigException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TraceTest {
    private static double[] demand(Trace trace) {
        return IntStream.range(0, trace.steps()).mapToDouble(trace::demand).toArray();
    }

    @Test
    void aStepIsTheMeanOfTheLineBetweenRows() {
        Trace sparse = Trace.of("sparse", new long[] {0, 20_000}, new double[] {0, 40});
        Trace dense = Trace.of("dense", new long[] {0, 1000, 2000, 5000}, new double[] {0, 50, 0, 0});

        assertThat(demand(sparse)).containsExactly(5, 15, 25, 35);
        assertThat(sparse.peak()).isEqualTo(35);
        assertThat(demand(dense)).containsExactly(10);
    }

    @Test
    void stepsLieOnTheTickGridAndWithinTheRows() {
        Trace trace = Trace.of("odd", new long[] {3000, 18_000}, new double[] {3, 18});

        assertThat(trace.startMillis()).isEqualTo(5000);
        assertThat(demand(trace)).containsExactly(new double[] {7.5, 12.5}, within(1e-12));
    }

    @Test
    void aPercentileIsOfTheRowsAndScalesWithThem() {
        Trace trace = Trace.of("rows", new long[] {0, 5000, 500_000}, new double[] {30, 10, 20});

        assertThat(trace.percentile(0.75)).isEqualTo(25);
        assertThat(trace.scaled(2).percentile(1)).isEqualTo(60);
        assertThat(trace.scaled(2).demand(0)).isEqualTo(40);
    }

    @Test
    void aCutTraceKeepsItsStepsAndForgetsLaterRows() {
        Trace trace = Trace.of("long", new long[] {0, 7000, 20_000, 60_000}, new double[] {1, 2, 3, 100});

        assertThat(demand(trace)).startsWith(demand(trace.first(3)));
        assertThat(trace.first(3).steps()).isEqualTo(3);
        assertThat(trace.first(3).percentile(1)).isEqualTo(3);
        assertThat(trace.first(4).percentile(1)).isEqualTo(3);
        assertThat(trace.first(99).steps()).isEqualTo(12);
    }

    @Test
    void refusesRowsThatCannotBePlayed() {
        assertRefused(new long[] {0}, new double[] {1}, "at least 2 rows");
        assertRefused(new long[] {5000, 5000}, new double[] {1, 1}, "do not rise");
        assertRefused(new long[] {0, 5000}, new double[] {1, -1}, "is -1.0");
        assertRefused(new long[] {0, 5000}, new double[] {Double.NaN, 1}, "is NaN");
        assertRefused(new long[] {1000, 9000}, new double[] {1, 1}, "from one step");
        assertRefused(new long[] {0, 1_800_000_000_000L}, new double[] {1, 1}, "days");
    }

    private static void assertRefused(long[] times, double[] values, String why) {
        assertThatThrownBy(() -> Trace.of("bad", times, values))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(why);
    }
}
