package dev.ballast.state.control;

import org.jspecify.annotations.Nullable;

/** The memory of a policy that runs beside a target's own, and what it last told the journal. */
public record ShadowState(PolicyState policy, @Nullable Said said) {
    public static final ShadowState START = new ShadowState(PolicyState.START, null);
}
