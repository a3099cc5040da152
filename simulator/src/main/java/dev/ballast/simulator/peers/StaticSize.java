package dev.ballast.simulator.peers;

import dev.ballast.simulator.Backtest;
import dev.ballast.simulator.Scaler;
import dev.ballast.simulator.Scenario;
import java.util.List;

/** No autoscaler: one size, chosen in hindsight. Sizes are in workers, which for a tier are cores. */
public final class StaticSize {
    /** Leaves a model at the size that it starts with. */
    public static final Scaler HOLD = _ -> List.of();

    private StaticSize() {}

    /** The size that keeps up with the trace's highest step, within the target's limits. */
    public static int forPeak(Scenario scenario) {
        return scenario.shape().workersFor(scenario.trace().peak() / scenario.workerRate());
    }

    /** The smallest size that breaches for at most this share of the time, or the size for the peak if none does. */
    public static int within(Scenario scenario, double breach) {
        int low = 1;
        int high = forPeak(scenario);
        // A larger size never has a longer wait, so halving finds it.
        while (low < high) {
            int middle = (low + high) / 2;
            if (Backtest.run(scenario.model(middle), scenario.trace(), HOLD, _ -> true)
                            .breach()
                    <= breach) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return scenario.model(high).row().workers();
    }
}
