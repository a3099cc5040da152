package dev.ballast.simulator.trace;

import dev.ballast.simulator.trace.TraceOptions.Merge;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a trace of rows that have been read: in order, one to a time, with gaps and oddities noted. */
final class Series {
    /** Two years, so that one mistyped year is refused and not simulated. */
    static final int MAX_DAYS = 731;

    /** Up to this share of rows may contradict another before it looks like several series or times cut short. */
    private static final double STRAY_SHARE = 0.02;

    private static final int STEPS_IN_A_GAP = 5;
    private static final int FEWEST_IN_A_COUNTER = 10;
    private static final int STEPS_SAMPLED = 10_000;

    private final Rows rows;
    private final long[] times;
    private final double[] values;
    private final Consumer<String> notes;

    /** A value is NaN where its row has none. */
    Series(Rows rows, long[] times, double[] values, Consumer<String> notes) {
        this.rows = rows;
        this.times = times;
        this.values = values;
        this.notes = notes;
    }

    /** The rows by time, and in the file's order within one time. */
    static int[] order(long[] times) {
        IntStream rows = IntStream.range(0, times.length);
        if (IntStream.range(1, times.length).allMatch(row -> times[row - 1] <= times[row])) {
            return rows.toArray();
        }
        return rows.boxed()
                .sorted(Comparator.comparingLong(row -> times[row]))
                .mapToInt(row -> row)
                .toArray();
    }

    /** The median step, or zero if there is only one time. */
    static long usualStep(long[] times) {
        long[] sorted = times.clone();
        Arrays.sort(sorted);
        long[] steps = IntStream.range(1, sorted.length)
                .mapToLong(i -> sorted[i] - sorted[i - 1])
                .filter(step -> step > 0)
                .limit(STEPS_SAMPLED)
                .sorted()
                .toArray();
        return steps.length == 0 ? 0 : steps[(steps.length - 1) / 2];
    }

    Trace trace(String name, @Nullable Merge merge) {
        int[] filled = Arrays.stream(order(times))
                .filter(row -> !Double.isNaN(values[row]))
                .toArray();
        int[] kept = oneToATime(filled, merge);
        Require.that(
                kept.length >= 2,
                "has " + Words.count(kept.length, "time") + " with a value; a trace needs at least 2");
        long[] keptTimes = Arrays.stream(kept).mapToLong(row -> times[row]).toArray();
        double[] keptValues =
                Arrays.stream(kept).mapToDouble(row -> values[row]).toArray();
        checkGaps(kept, usualStep(keptTimes));
        noteBlanks(values.length - filled.length);
        noteCounter(keptValues);
        return Trace.of(name, keptTimes, keptValues);
    }

    /** Leaves the merged value in the first row of each time. */
    private int[] oneToATime(int[] sorted, @Nullable Merge merge) {
        IntStream.Builder kept = IntStream.builder();
        int clashes = 0;
        int firstClash = 0;
        int end;
        for (int start = 0; start < sorted.length; start = end) {
            int first = sorted[start];
            double sum = values[first];
            double most = sum;
            for (end = start + 1; end < sorted.length && times[sorted[end]] == times[first]; end++) {
                sum += values[sorted[end]];
                most = Math.max(most, values[sorted[end]]);
                if (values[sorted[end]] != values[first] && clashes++ == 0) {
                    firstClash = end;
                }
            }
            values[first] = switch (merge == null ? Merge.MAX : merge) {
                case MAX -> most;
                case MEAN -> sum / (end - start);
                case SUM -> sum;
            };
            kept.add(first);
        }
        if (clashes > 0 && merge == null) {
            clash(sorted[firstClash - 1], sorted[firstClash], clashes);
        }
        return kept.build().toArray();
    }

    private void clash(int earlier, int row, int clashes) {
        String example = "the time " + rows.quotedTime(row) + " has another value on line " + rows.line(earlier)
                + (clashes > 1 ? ", and " + clashes + " rows are like that" : "");
        if (clashes > STRAY_SHARE * values.length) {
            throw rows.problem(
                    row, example + "; --duplicates max, mean or sum merges them, and --zone settles a repeated hour");
        }
        notes.accept(
                "On line " + rows.line(row) + " " + example + ". The highest is taken; --duplicates says otherwise.");
    }

    private void checkGaps(int[] kept, long step) {
        int widest = 1;
        int gaps = 0;
        for (int i = 1; i < kept.length; i++) {
            gaps += gap(kept, i) > STEPS_IN_A_GAP * step ? 1 : 0;
            widest = gap(kept, i) > gap(kept, widest) ? i : widest;
        }
        int before = kept[widest - 1];
        int after = kept[widest];
        String where = "from " + rows.quotedTime(before) + " on line " + rows.line(before) + " to "
                + rows.quotedTime(after) + " on line " + rows.line(after);
        long days = Math.ceilDiv(times[kept[kept.length - 1]] - times[kept[0]], Units.DAY);
        Require.that(
                days <= MAX_DAYS,
                "spans " + days + " days, over the limit of " + MAX_DAYS + "; its longest step is " + where);
        if (gaps > 0) {
            notes.accept("A straight line bridges " + Words.count(gaps, "gap") + " in the times. The longest is "
                    + Words.duration(gap(kept, widest)) + ", " + where + ".");
        }
    }

    private long gap(int[] kept, int i) {
        return times[kept[i]] - times[kept[i - 1]];
    }

    private void noteBlanks(int blanks) {
        IntStream.range(0, values.length)
                .filter(row -> Double.isNaN(values[row]))
                .findFirst()
                .ifPresent(row -> notes.accept("There is no value in " + Words.count(blanks, "row") + ", first on line "
                        + rows.line(row) + ". Such a row is a gap between its neighbours, and not a zero."));
    }

    /** A counter falls only when its process restarts, and then a long way. */
    private void noteCounter(double[] demand) {
        int rises = 0;
        int restarts = 0;
        for (int i = 1; i < demand.length; i++) {
            if (demand[i] < demand[i - 1] && demand[i] > demand[i - 1] / 2) {
                return;
            }
            rises += demand[i] > demand[i - 1] ? 1 : 0;
            restarts += demand[i] < demand[i - 1] ? 1 : 0;
        }
        if (rises >= FEWEST_IN_A_COUNTER * (1 + 5 * restarts)) {
            notes.accept("The demand only rises" + (restarts > 0 ? " between resets" : "")
                    + ", as a raw counter does. If it is one, export its rate instead.");
        }
    }
}
