package dev.ballast.bench.sizing;

import java.util.Map;

/**
 * A contender's run of a job.
 *
 * @param settings those that differ from its defaults
 * @param tried how many settings a search tried to find them, or 0
 */
record JobResult(
        String trace,
        double days,
        Contender contender,
        boolean tuned,
        double waste,
        double breach,
        double rescalesPerDay,
        Map<String, String> settings,
        int tried) {

    static JobResult of(String trace, Contender contender, boolean tuned, Trial trial, int tried) {
        return new JobResult(
                trace,
                trial.score().days(),
                contender,
                tuned,
                trial.waste(),
                trial.breach(),
                trial.score().rescalesPerDay(),
                trial.settings(),
                tried);
    }

    boolean withinLimit() {
        return breach <= Trial.BREACH_LIMIT;
    }
}
