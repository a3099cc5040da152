package dev.ballast.testbed;

/** The records of one key. The sum shows a lost record that a repeated one would hide from the count. */
public record KeyCount(long count, long sumOfSequences) {
    /** Each of the records numbered 1 to {@code count}, once. */
    static KeyCount exactly(long count) {
        return new KeyCount(count, count * (count + 1) / 2);
    }
}
