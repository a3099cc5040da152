package dev.ballast.state.learn;

import org.jspecify.annotations.Nullable;

/**
 * The shape of an hour, a day or a week, as the usual change from each slot of time to the next. Where nothing is known
 * that is 0, so a gap or a short history needs no care.
 *
 * @param slot the number of the slot that is being observed, counted from the epoch
 * @param sum of the levels seen in it
 * @param previous the mean level of the slot before, if that was seen
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed, and half the size of a list.
public record Season(
        long slot, double sum, int count, @Nullable Double previous, float[] shape) {}
