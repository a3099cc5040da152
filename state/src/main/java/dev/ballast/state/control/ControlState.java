package dev.ballast.state.control;

import dev.ballast.state.learn.Learned;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the control operator stores for one target.
 *
 * @param time the last tick
 * @param link absent for a target without one, as is {@code shadow}
 */
public record ControlState(
        long time,
        PolicyState policy,
        Procedure procedure,
        Standing standing,
        @Nullable Said said,
        @Nullable LinkState link,
        @Nullable ShadowState shadow) {
    public static final ControlState START =
            new ControlState(0, PolicyState.START, Procedure.IDLE, Standing.NONE, null, null, null);

    /** Whichever policy was {@code adaptive}, so that a shadow and the target's own can change places. */
    public @Nullable Learned learned() {
        return policy.learned() != null || shadow == null
                ? policy.learned()
                : shadow.policy().learned();
    }

    public ControlState having(@Nullable Said told) {
        return new ControlState(time, policy, procedure, standing, told, link, shadow);
    }

    public ControlState with(@Nullable ShadowState beside) {
        return new ControlState(time, policy, procedure, standing, said, link, beside);
    }
}
