package dev.ballast.cli.simulate;

import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.math.BigDecimal;
import java.math.MathContext;

/** Figures whose size is not known beforehand. Rounding never turns a little into none. */
final class Figures {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Figures() {}

    /** Three digits, or all those before the point. */
    static String significant(double value) {
        if (!(Math.abs(value) < 1e15) || (value != 0 && Math.abs(value) < 1e-9)) {
            return Double.toString(value);
        }
        return Math.abs(value) >= 100
                ? Long.toString(Math.round(value))
                : BigDecimal.valueOf(value)
                        .round(THREE_DIGITS)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    static String percent(double share) {
        return share > 0 && share < 1e-4 ? "<0.01%" : significant(Math.round(share * 1e4) / 100.0) + "%";
    }

    static String duration(double millis) {
        return millis < 2 * Units.DAY ? Words.duration(Math.round(millis)) : significant(millis / Units.DAY) + " days";
    }
}
