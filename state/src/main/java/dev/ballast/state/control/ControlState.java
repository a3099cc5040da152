package dev.ballast.state.control;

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

    public ControlState having(@Nullable Said told) {
        return new ControlState(time, policy, procedure, standing, told, link, shadow);
    }

    public ControlState with(@Nullable ShadowState beside) {
        return new ControlState(time, policy, procedure, standing, said, link, beside);
    }
}
