package dev.ballast.placement.exact;

import java.util.Map;
import java.util.TreeMap;

/** A weighted sum of a program's variables, and a constant. */
final class Sum {
    private final Map<Integer, Long> weights = new TreeMap<>();
    private long constant;

    Sum plus(int variable, long weight) {
        if (weight != 0) {
            weights.merge(variable, weight, Long::sum);
        }
        return this;
    }

    Sum plus(Sum other, long factor) {
        other.weights.forEach((variable, weight) -> plus(variable, weight * factor));
        return plus(other.constant * factor);
    }

    Sum plus(long amount) {
        constant += amount;
        return this;
    }

    Map<Integer, Long> weights() {
        return weights;
    }

    long constant() {
        return constant;
    }

    /** The most that it can be, if every variable is 0 or 1. */
    long greatest() {
        return constant
                + weights.values().stream()
                        .mapToLong(weight -> Math.max(0, weight))
                        .sum();
    }

    long at(long[] values) {
        return constant
                + weights.entrySet().stream()
                        .mapToLong(term -> term.getValue() * values[term.getKey()])
                        .sum();
    }
}
