package dev.ballast.state.control;

import org.jspecify.annotations.Nullable;

/**
 * A policy's memory.
 *
 * @param gate the run of evaluations that agreed on shrinking
 * @param day what a tier needed in the last 24 hours
 * @param baseline kept for as long as a job stays too small, or its last growth counts as futile
 */
public record PolicyState(Window gate, Window day, @Nullable Baseline baseline) {
    public static final PolicyState START = ofTier(Window.EMPTY, Window.EMPTY);

    public static PolicyState ofTier(Window gate, Window day) {
        return new PolicyState(gate, day, null);
    }

    public static PolicyState ofJob(Window gate, @Nullable Baseline baseline) {
        return new PolicyState(gate, Window.EMPTY, baseline);
    }

    /** A person has looked, so growth that bought nothing may be tried again. */
    public PolicyState resumed() {
        return ofTier(gate, day);
    }
}
