package dev.ballast.bench.sizing;

import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.Score;
import java.util.Comparator;
import java.util.Map;

/** A contender's run to the end of a trace, with these settings changed from its defaults. */
record Trial(Map<String, String> settings, Score score) {
    /** The most that a tuned peer may breach. */
    static final double BREACH_LIMIT = 0.01;

    static Trial of(Contender contender, Scenario scenario, Map<String, String> settings) {
        return new Trial(settings, contender.run(scenario, settings, _ -> true));
    }

    /** The lowest waste within the limit first, and past the limit the lowest breach. */
    static Comparator<Trial> bestFirst(double limit) {
        return Comparator.comparingDouble((Trial trial) -> Math.max(limit, trial.breach()))
                .thenComparingDouble(Trial::waste);
    }

    double waste() {
        return score.waste();
    }

    double breach() {
        return score.breach();
    }

    /** Whether it is at least as good on both counts. */
    boolean covers(double otherWaste, double otherBreach) {
        return waste() <= otherWaste && breach() <= otherBreach;
    }
}
