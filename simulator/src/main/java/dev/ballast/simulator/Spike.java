package dev.ballast.simulator;

import java.time.Duration;

/**
 * Demand that is calm, climbs to a peak, stays there and falls back.
 *
 * @param calm and {@code peak} are in write threads for a tier, and records a second for a job
 */
public record Spike(double calm, double peak, Duration start, Duration end) {
    private static final double RAMP_SECONDS = 120;

    public double at(Duration elapsed) {
        double climbed = ramp(elapsed.minus(start)) - ramp(elapsed.minus(end));
        return calm + (peak - calm) * climbed;
    }

    private static double ramp(Duration since) {
        return Math.max(0, Math.min(1, since.toSeconds() / RAMP_SECONDS));
    }
}
