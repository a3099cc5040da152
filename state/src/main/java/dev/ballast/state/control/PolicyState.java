package dev.ballast.state.control;

import dev.ballast.state.learn.Learned;
import dev.ballast.state.learn.Surplus;
import org.jspecify.annotations.Nullable;

/**
 * A policy's memory.
 *
 * @param gate the run of evaluations that agreed on shrinking
 * @param day what a tier needed in the last 24 hours
 * @param baseline kept for as long as a job stays too small, or its last growth counts as futile
 * @param learned like {@code surplus}, only for the {@code adaptive} policy
 */
public record PolicyState(
        Window gate,
        Window day,
        @Nullable Baseline baseline,
        @Nullable Learned learned,
        @Nullable Surplus surplus) {
    public static final PolicyState START = ofTier(Window.EMPTY, Window.EMPTY);

    public static PolicyState ofTier(Window gate, Window day) {
        return new PolicyState(gate, day, null, null, null);
    }

    public static PolicyState ofJob(Window gate, @Nullable Baseline baseline) {
        return new PolicyState(gate, Window.EMPTY, baseline, null, null);
    }

    public PolicyState with(@Nullable Surplus spare) {
        return new PolicyState(gate, day, baseline, learned, spare);
    }

    public PolicyState knowing(@Nullable Learned lessons) {
        return new PolicyState(gate, day, baseline, lessons, surplus);
    }

    /** A person has looked, so growth that bought nothing may be tried again. */
    public PolicyState resumed() {
        return new PolicyState(gate, day, null, learned == null ? null : learned.resumed(), surplus);
    }
}
