package dev.ballast.workloads;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The state of one key. The sum shows a lost record that a repeated one would hide from the count. Public so that
 * Flink stores it without Kryo.
 */
public record Tally(long count, long sumOfSequences) implements Serializable {
    static String keyOf(String line) {
        return line.substring(0, line.indexOf(' '));
    }

    static Tally after(@Nullable Tally before, String line) {
        long sequence = Long.parseLong(line.split(" ", 3)[1]);
        return before == null ? new Tally(1, sequence) : new Tally(before.count + 1, before.sumOfSequences + sequence);
    }

    String line(String key) {
        return key + " " + count + " " + sumOfSequences;
    }
}
