package dev.ballast.state.control;

import dev.ballast.state.Size;

/**
 * What a job did when it was last too small, by which its growth is judged.
 *
 * @param load the greater of CPU and busy time, or 0 where neither is known
 */
public record Baseline(Size size, double throughput, double load) {}
