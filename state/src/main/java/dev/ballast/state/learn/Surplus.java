package dev.ballast.state.learn;

import dev.ballast.state.control.Window;

/**
 * The case for a shrink, for as long as the gate's evaluations agree.
 *
 * @param planned the sizes that the forecast has lately called for
 * @param idleMillis what the spare part has cost, as a time of the whole target
 */
public record Surplus(Window planned, double idleMillis) {
    public static final Surplus NONE = new Surplus(Window.EMPTY, 0);
}
