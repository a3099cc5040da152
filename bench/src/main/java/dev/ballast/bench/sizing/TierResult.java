package dev.ballast.bench.sizing;

import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.simulator.Score;

/**
 * A contender's run of a tier, at its defaults.
 *
 * @param requests and {@code rejected} count every retry
 */
record TierResult(
        String trace,
        Storage storage,
        Contender contender,
        long requests,
        long rejected,
        double coreHours,
        double rescalesPerDay) {

    static TierResult of(String trace, Storage storage, Contender contender, Score score) {
        return new TierResult(
                trace,
                storage,
                contender,
                Math.round(score.requests()),
                Math.round(score.rejected()),
                score.workerHours(),
                score.rescalesPerDay());
    }
}
