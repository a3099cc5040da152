package dev.ballast.state.learn;

/**
 * A forecast that is kept to be judged.
 *
 * @param level the demand when it was made
 * @param change as the weights gave it, before it was cut down to what they had earned
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record Guess(long dueAt, double level, double change, double[] hints) {}
