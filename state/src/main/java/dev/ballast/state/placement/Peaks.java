package dev.ballast.state.placement;

/** The highest node's heat a core, and its share of disk in use, each over the whole tier's. 1 is even. */
public record Peaks(double heatPeak, double diskPeak) {}
