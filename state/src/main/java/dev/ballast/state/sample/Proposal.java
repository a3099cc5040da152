package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Plan;
import org.jspecify.annotations.Nullable;

/**
 * The planner's answer: a plan, or why there is none.
 *
 * @param time when the plan was asked for
 */
public record Proposal(
        String target,
        @IsoTime long time,
        @Nullable Plan plan,
        @Nullable String failure) implements Sample {
    public Proposal {
        Require.name("target", target);
        Require.that((plan == null) != (failure == null), "a proposal has a plan or a failure");
        if (plan != null) {
            Require.filled("plan.moves", plan.moves());
            Require.filled("plan.tiers", plan.tiers());
            plan.tiers().forEach(tier -> Require.filled("obstacles", tier.obstacles()));
        }
        failure = failure == null ? null : Words.line(failure);
    }
}
