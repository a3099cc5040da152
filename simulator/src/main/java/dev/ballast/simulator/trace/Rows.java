package dev.ballast.simulator.trace;

import dev.ballast.state.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file's times and values, still as text, each with its line and its series. Every kind of file comes to this. */
final class Rows {
    static final int MAX_ROWS = 5_000_000;
    private static final int MAX_SERIES = 10_000;
    private static final int TIMES_COMPARED = 1000;

    /**
     * What the file says about its rows.
     *
     * @param labelsAreSeries whether the labels are known to name series, and are not remarks
     * @param columnFound whether {@code --column} named a column, and so does not name a series
     */
    record Source(char separator, String timeName, boolean labelsAreSeries, boolean columnFound) {}

    final Source source;
    final Cells times = new Cells();
    final Cells values = new Cells();
    private final Map<String, Integer> labels = new LinkedHashMap<>();
    private String lastLabel = "";
    private int[] labelOf = new int[1024];
    private int[] lines = new int[1024];

    Rows(Source source) {
        this.source = source;
    }

    static void requireFew(long rows) {
        if (rows > MAX_ROWS) {
            throw new IllegalArgumentException("has over " + MAX_ROWS + " rows; export it with a longer step");
        }
    }

    void add(int line, String label, String time, String value) {
        int row = size();
        requireFew(row + 1L);
        if (row == lines.length) {
            lines = Arrays.copyOf(lines, 2 * row);
            labelOf = Arrays.copyOf(labelOf, 2 * row);
        }
        if (row == 0 || !label.equals(lastLabel)) {
            lastLabel = label;
            if (labels.size() < MAX_SERIES) {
                labels.putIfAbsent(label, labels.size());
            }
            labelOf[row] = labels.getOrDefault(label, MAX_SERIES);
        } else {
            labelOf[row] = labelOf[row - 1];
        }
        lines[row] = line;
        times.add(time);
        values.add(value);
    }

    int size() {
        return times.size();
    }

    int line(int row) {
        return lines[row];
    }

    IllegalArgumentException problem(int row, String why) {
        return new IllegalArgumentException("line " + lines[row] + ": " + why);
    }

    /** The rows of the series that was asked for, or else of the longest. */
    Rows oneSeries(@Nullable String column, Consumer<String> notes) {
        String wanted = source.columnFound() ? null : column;
        if (size() == 0 || (wanted == null && !holdsSeveralSeries())) {
            return this;
        }
        List<String> names = List.copyOf(labels.keySet());
        int chosen = wanted == null ? longest() : Names.require(names, wanted, "--column");
        if (wanted == null) {
            List<String> ranked = new ArrayList<>(names);
            ranked.addFirst(ranked.remove(chosen));
            notes.accept(Names.firstOfSeveral("series", ranked));
        }
        Rows one = new Rows(source);
        for (int row = 0; row < size(); row++) {
            if (labelOf[row] == chosen) {
                one.add(lines[row], "", times.get(row), values.get(row));
            }
        }
        return one;
    }

    /** The first of them. A series that lived for a few minutes is seldom the one that was meant. */
    private int longest() {
        int[] counts = new int[MAX_SERIES + 1];
        for (int row = 0; row < size(); row++) {
            counts[labelOf[row]]++;
        }
        int longest = 0;
        for (int label = 1; label < labels.size(); label++) {
            longest = counts[label] > counts[longest] ? label : longest;
        }
        return longest;
    }

    /** Remarks differ from row to row too, but only series give the same times again. */
    private boolean holdsSeveralSeries() {
        if (labels.size() == 1 || source.labelsAreSeries()) {
            return labels.size() > 1;
        }
        Set<String> first = new HashSet<>();
        for (int row = 0; row < size() && first.size() < TIMES_COMPARED; row++) {
            if (labelOf[row] == 0) {
                first.add(times.get(row));
            }
        }
        int shared = 0;
        for (int row = 0; row < size(); row++) {
            shared += labelOf[row] != 0 && first.contains(times.get(row)) ? 1 : 0;
        }
        return shared > 1 && 2 * shared >= first.size();
    }

    String quotedTime(int row) {
        return Words.quote(times.get(row));
    }
}
