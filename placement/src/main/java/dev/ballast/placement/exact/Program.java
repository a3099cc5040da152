package dev.ballast.placement.exact;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Whole-number variables and linear limits on them, written as the text form of CP-SAT's model message. That keeps
 * OR-Tools and its libraries out of the parent process.
 */
final class Program {
    private final StringBuilder text = new StringBuilder();
    private int variables;

    int variable(long least, long most) {
        text.append("variables { domain: [" + least + ", " + most + "] }\n");
        return variables++;
    }

    int binary() {
        return variable(0, 1);
    }

    void between(long least, Sum sum, long most) {
        row(sum, least - sum.constant(), most - sum.constant());
    }

    void atMost(Sum sum, long most) {
        if (!sum.weights().isEmpty() || sum.constant() > most) {
            row(sum, Long.MIN_VALUE, most - sum.constant());
        }
    }

    /** @param hint where to start: values for the first variables */
    String minimising(Sum objective, long[] hint) {
        return text + "objective { " + terms(objective) + " }\nsolution_hint { vars: "
                + IntStream.range(0, hint.length).boxed().toList() + " values: " + Arrays.toString(hint) + " }\n";
    }

    private void row(Sum sum, long least, long most) {
        text.append("constraints { linear { " + terms(sum) + " domain: [" + least + ", " + most + "] } }\n");
    }

    private static String terms(Sum sum) {
        return "vars: " + sum.weights().keySet() + " coeffs: " + sum.weights().values();
    }
}
