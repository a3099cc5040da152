package dev.ballast.simulator.trace;

import dev.ballast.state.Require;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Finds the table in separated text, and takes its rows of data from among titles, units and totals. */
final class Sheet {
    /** The comma is last, since it also stands in numbers and dates. */
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

    private static final Pattern TOTALS = Pattern.compile(
            "(grand |sub ?)?(totals?|sum|summe|gesamt|average|avg|mean|median|min|minimum|max|maximum|count)( .*)?");

    private final Columns columns;
    private final Rows rows;
    private final Consumer<String> notes;

    /** The line of a value without a time. It is a total, unless more data follows. */
    private int timeless;

    private int totals;

    private Sheet(Columns columns, char separator, Consumer<String> notes) {
        this.columns = columns;
        this.rows = new Rows(columns.source(separator));
        this.notes = notes;
    }

    static Rows read(String text, TraceOptions options, Consumer<String> notes) {
        // Counting is far quicker than reading. The margin is for titles and totals.
        Rows.requireFew(text.lines().filter(line -> !line.isEmpty()).count() - Head.ROWS);
        Head best = null;
        for (char separator : SEPARATORS) {
            Head head = Head.of(text, separator);
            best = head.score() > (best == null ? 0 : best.score()) ? head : best;
        }
        if (best != null) {
            return read(text, best, options, notes);
        }
        // The space before a time of day joins it to its date.
        String tabbed = text.replaceAll("(?m)^ +", "").replaceAll("(?<! ) ++(?!\\d\\d?:\\d)", "\t");
        Head spaced = Head.of(tabbed, '\t');
        Require.that(spaced.score() > 0, "has no rows of time and demand; accepted: " + TraceFile.KINDS);
        return read(tabbed, spaced, options, notes);
    }

    private static Rows read(String text, Head head, TraceOptions options, Consumer<String> notes) {
        Sheet sheet = new Sheet(Columns.of(head, options, notes), head.separator(), notes);
        Csv.read(text, head.separator(), row -> {
            if (row.line() > head.headerLine()) {
                sheet.take(row);
            }
            return true;
        });
        return sheet.finish();
    }

    private void take(Csv.Row row) {
        String time = columns.time(row);
        String value = row.cell(columns.value());
        boolean plain = startsWithDigit(time) && startsWithDigit(value);
        if (!plain && !Kind.of(time).isTime() && isAside(row.line(), time, value)) {
            return;
        }
        if (timeless > 0) {
            throw new IllegalArgumentException("line " + timeless + ": has a value but no time");
        }
        columns.requireNoMoreCells(row);
        rows.add(row.line(), columns.label(row), time, value);
    }

    /** Whether a row that has no time may be left out. Any other is kept, and refused when times are read. */
    private boolean isAside(int line, String time, String value) {
        if (Kind.of(value) != Kind.NUMBER && Kind.of(value) != Kind.AMOUNT) {
            return true;
        }
        if (time.isEmpty()) {
            timeless = timeless == 0 ? line : timeless;
        } else if (!TOTALS.matcher(Names.words(time)).matches()) {
            return false;
        }
        totals = totals == 0 ? line : totals;
        return true;
    }

    private Rows finish() {
        if (totals > 0) {
            notes.accept("Totals are left out, first on line " + totals + ".");
        }
        return rows;
    }

    private static boolean startsWithDigit(String cell) {
        return !cell.isEmpty() && Character.isDigit(cell.charAt(0));
    }
}
