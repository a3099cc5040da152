package dev.ballast.operators.adaptive;

/** Exponential averages over uneven intervals, with any time constant. */
public final class Averages {
    private Averages() {}

    /** The weight of a value that held for the elapsed time. It is 1 - e^(-x) near enough, and the same everywhere. */
    public static double share(long elapsedMillis, double timeConstantMillis) {
        return Math.min(1, elapsedMillis / (timeConstantMillis + elapsedMillis / 2.0));
    }

    public static double towards(double average, double value, double share) {
        return average + (value - average) * share;
    }

    public static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
