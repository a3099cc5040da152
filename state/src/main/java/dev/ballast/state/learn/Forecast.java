package dev.ballast.state.learn;

import java.util.List;

/**
 * A target's demand so far, and how to go on from it.
 *
 * @param seasons like {@code horizons}, shortest first
 */
public record Forecast(Recent recent, List<Season> seasons, List<Horizon> horizons) {}
