package dev.ballast.state.control;

import org.jspecify.annotations.Nullable;

/**
 * Everything that the control operator stores for one target.
 *
 * @param time the last tick
 * @param link absent for a target without one
 */
public record ControlState(
        long time,
        PolicyState policy,
        Procedure procedure,
        Standing standing,
        @Nullable Said said,
        @Nullable LinkState link) {
    public static final ControlState START =
            new ControlState(0, PolicyState.START, Procedure.IDLE, Standing.NONE, null, null);
}
