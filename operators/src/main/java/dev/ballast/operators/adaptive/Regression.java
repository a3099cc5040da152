package dev.ballast.operators.adaptive;

import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Guess;
import dev.ballast.state.learn.Horizon;
import dev.ballast.state.signal.Ewma;
import java.util.List;

/**
 * Learns what each hint says of the coming change in demand, by least squares over the forecasts that have come due.
 * Weights that fit the past may still fail, so their forecast is believed only as far as its last ones came true. A new
 * target's forecast is thus its present demand.
 */
final class Regression {
    private static final double MEMORY_MILLIS = 2.0 * Units.DAY;
    private static final double SHORTFALL_MEMORY_MILLIS = 3.0 * Units.HOUR;

    /** Draws every weight towards 0, by about as much as a hundredth of one observation would. */
    private static final double RIDGE = 0.007;

    /** Changes within a few shortfalls are noise, and count for less than a whole observation. */
    private static final double NOISE = 5;

    /** Only time in which a change was foretold counts, so what is right once a day stays trusted. */
    private static final double TRUST_MEMORY_MILLIS = 2.0 * Units.HOUR;

    /** The first guess at the shortfall weighs as much as a record of this length. */
    private static final double GUESS_MILLIS = 15.0 * Units.MINUTE;

    /** The weight of a forecast that did not come true at all, with which every record begins. */
    private static final double DOUBT = 0.3;

    private Regression() {}

    static double trust(Horizon horizon) {
        return Averages.within(horizon.borne().sum() / (horizon.borne().weight() + DOUBT), 0, 1);
    }

    static Horizon start(int hints, double shortfall, long everyMillis) {
        double weight = GUESS_MILLIS / everyMillis;
        return new Horizon(
                new double[hints * hints],
                new double[hints],
                new double[hints],
                0,
                Ewma.EMPTY,
                new Ewma(shortfall * weight, weight),
                List.of());
    }

    /** Each observation is scaled to the same length, so one spike teaches no more than one quiet minute. */
    static Horizon judge(Horizon before, Guess guess, double level, long everyMillis) {
        double[] hints = guess.hints();
        double change = level - guess.level();
        double usual = before.shortfall().mean();
        double common = change * change + NOISE * usual * usual;
        double weight = inverse(common + dot(hints, hints));
        double kept = 1 - everyMillis / MEMORY_MILLIS;
        double[] gram = before.gram().clone();
        double[] moments = before.moments().clone();
        for (int row = 0; row < hints.length; row++) {
            moments[row] = moments[row] * kept + weight * hints[row] * change;
            for (int column = 0; column < hints.length; column++) {
                int at = row * hints.length + column;
                gram[at] = gram[at] * kept + weight * hints[row] * hints[column];
            }
        }
        double said = guess.change() * inverse(common + guess.change() * guess.change());
        double evidence = said * guess.change();
        Ewma borne = faded(before.borne(), evidence * everyMillis / TRUST_MEMORY_MILLIS, said * change, evidence);
        double under = Math.max(0, change - trust(before) * guess.change());
        Ewma shortfall = faded(before.shortfall(), everyMillis / SHORTFALL_MEMORY_MILLIS, under, 1);
        return new Horizon(gram, moments, solve(gram, moments), before.seasonal(), borne, shortfall, before.open());
    }

    private static Ewma faded(Ewma before, double lost, double sum, double weight) {
        return new Ewma(before.sum() * (1 - lost) + sum, before.weight() * (1 - lost) + weight);
    }

    /** Where nothing moved there is nothing to learn. */
    private static double inverse(double length) {
        return length < Double.MIN_NORMAL ? 0 : 1 / length;
    }

    static double dot(double[] weights, double[] hints) {
        double sum = 0;
        for (int i = 0; i < hints.length; i++) {
            sum += weights[i] * hints[i];
        }
        return sum;
    }

    /** Gaussian elimination. With the ridge the matrix is positive definite, and needs no pivoting. */
    private static double[] solve(double[] gram, double[] moments) {
        int size = moments.length;
        double[] matrix = gram.clone();
        double[] weights = moments.clone();
        for (int pivot = 0; pivot < size; pivot++) {
            matrix[pivot * size + pivot] += RIDGE;
            for (int row = pivot + 1; row < size; row++) {
                double factor = matrix[row * size + pivot] / matrix[pivot * size + pivot];
                for (int column = pivot; column < size; column++) {
                    matrix[row * size + column] -= factor * matrix[pivot * size + column];
                }
                weights[row] -= factor * weights[pivot];
            }
        }
        for (int row = size - 1; row >= 0; row--) {
            for (int column = row + 1; column < size; column++) {
                weights[row] -= matrix[row * size + column] * weights[column];
            }
            weights[row] /= matrix[row * size + row];
        }
        return weights;
    }
}
