package dev.ballast.state.learn;

/**
 * The demand of the last hours.
 *
 * @param time of the last observation
 * @param seenMillis how much time the observations cover
 * @param averages of the level, over ever longer times
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record Recent(long time, long seenMillis, double level, double[] averages) {}
