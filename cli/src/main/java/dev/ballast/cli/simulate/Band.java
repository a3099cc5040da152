package dev.ballast.cli.simulate;

import java.util.Arrays;

/** A quantity over time, cut down to the lowest and highest value in each bucket. A mean would lose the spikes. */
final class Band {
    final double[] low;
    final double[] high;

    Band(int buckets) {
        low = new double[buckets];
        high = new double[buckets];
        Arrays.fill(low, Double.POSITIVE_INFINITY);
    }

    /** Takes a value of 0 or more. */
    void add(int bucket, double value) {
        low[bucket] = Math.min(low[bucket], value);
        high[bucket] = Math.max(high[bucket], value);
    }

    double peak() {
        return Arrays.stream(high).max().orElse(0);
    }
}
