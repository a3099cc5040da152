package dev.ballast.state.learn;

import java.util.List;

/**
 * A target's demand so far, and how to go on from it.
 *
 * @param horizons shortest first
 */
public record Forecast(Recent recent, Seasons seasons, List<Horizon> horizons) {}
