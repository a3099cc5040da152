package dev.ballast.state.learn;

import org.jspecify.annotations.Nullable;

/**
 * All that outlasts a tick.
 *
 * @param job absent for a tier
 * @param tier absent for a job
 */
public record Learned(
        Forecast forecast,
        Budgets budgets,
        @Nullable JobTraits job,
        @Nullable TierTraits tier) {

    /** A person has looked, so what went wrong before says nothing of what is to come. */
    public Learned resumed() {
        return new Learned(forecast, budgets.forgiven(), job == null ? null : job.withoutDoubts(), tier);
    }

    public Learned with(Budgets spent) {
        return new Learned(forecast, spent, job, tier);
    }
}
