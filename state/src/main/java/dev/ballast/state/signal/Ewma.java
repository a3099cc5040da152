package dev.ballast.state.signal;

import dev.ballast.state.config.Units;
import java.util.stream.LongStream;

/**
 * An exponentially weighted mean over uneven intervals. Keeping the weight beside the sum makes the first
 * samples count in full, where a mean that starts from zero would read low.
 */
public record Ewma(double sum, double weight) {
    public static final Ewma EMPTY = new Ewma(0, 0);

    /** The last 10 s carry 1 - e^(-10/8) = 71% of the weight, and all that is older than 60 s carries 0.06%. */
    private static final double TIME_CONSTANT_MILLIS = 8000;

    /** Most samples come whole seconds apart, and each takes several decays. */
    private static final double[] DECAY_BY_SECONDS = LongStream.rangeClosed(0, 60)
            .mapToDouble(seconds -> exactDecay(seconds * Units.SECOND))
            .toArray();

    /** Adds a value that held for the interval. */
    public Ewma add(double value, long elapsedMillis) {
        double share = 1 - decay(elapsedMillis);
        return new Ewma(sum * (1 - share) + value * share, weight * (1 - share) + share);
    }

    /** Adds a total over some events, so that the mean is by event and not by time. */
    public Ewma addEvents(double total, double events, long elapsedMillis) {
        double decay = decay(elapsedMillis);
        return new Ewma(sum * decay + total, weight * decay + events);
    }

    public boolean known() {
        return weight > 0;
    }

    /** The mean, or 0 while it is not {@link #known}. */
    public double mean() {
        return known() ? sum / weight : 0;
    }

    private static double decay(long elapsedMillis) {
        long seconds = elapsedMillis / Units.SECOND;
        return elapsedMillis % Units.SECOND == 0 && seconds >= 0 && seconds < DECAY_BY_SECONDS.length
                ? DECAY_BY_SECONDS[(int) seconds]
                : exactDecay(elapsedMillis);
    }

    /** StrictMath gives the same bits on every machine, so a restore elsewhere decides alike. */
    private static double exactDecay(long elapsedMillis) {
        return StrictMath.exp(-elapsedMillis / TIME_CONSTANT_MILLIS);
    }
}
