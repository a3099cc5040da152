package dev.ballast.simulator.trace;

import dev.ballast.simulator.trace.TraceOptions.Decimal;
import dev.ballast.state.Words;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a column of numbers. One cell can be read in two ways, but a whole column seldom can. */
final class Numbers {
    /** Sums of squares of anything larger could overflow. */
    private static final double MOST = 1e30;

    /** This many cells of exactly three digits after the mark, beside others without one, are not decimals by chance. */
    private static final int ENOUGH_GROUPS = 5;

    private final Rows rows;
    private final Cells cells;
    private final String what;
    private final boolean scaled;

    private Numbers(Rows rows, Cells cells, String what, boolean scaled) {
        this.rows = rows;
        this.cells = cells;
        this.what = what;
        this.scaled = scaled;
    }

    /** Gives NaN for a cell without a value. */
    static double[] demand(Rows rows, TraceOptions options, Consumer<String> notes) {
        Numbers column = new Numbers(rows, rows.values, "demand", options.scaled());
        double[] values = column.read(options.decimal(), notes);
        for (int row = 0; row < values.length; row++) {
            if (values[row] < 0 || values[row] > MOST) {
                throw column.problem(row, values[row] < 0 ? "is negative" : "is over " + MOST);
            }
        }
        return values;
    }

    static double[] times(Rows rows, @Nullable Decimal given, Consumer<String> notes) {
        Numbers column = new Numbers(rows, rows.times, "time", false);
        // An option that was meant for the demand must not spoil times that can be read in one way only.
        return column.read(column.proven() == null ? given : null, notes);
    }

    private double[] read(@Nullable Decimal given, Consumer<String> notes) {
        Decimal mark = given != null ? given : proven();
        mark = mark != null ? mark : likely(notes);
        double[] values = new double[cells.size()];
        Numeral first = null;
        for (int row = 0; row < values.length; row++) {
            Numeral numeral = numeral(row);
            if (numeral != null && !numeral.fits(mark)) {
                throw problem(
                        row, "does not fit the decimal " + Words.code(mark) + (given == null ? " of other rows" : ""));
            }
            // Adding zero turns -0 into 0.
            values[row] = numeral == null ? Double.NaN : numeral.value(mark) + 0.0;
            if (numeral != null && values[row] != 0) {
                first = first == null ? numeral : first;
                requireSameUnit(row, first.unit(), numeral.unit());
            }
        }
        return values;
    }

    /** A suffix that is not understood may be a factor, so it is harmless only if every row has it. */
    private void requireSameUnit(int row, String first, String unit) {
        boolean leftOff = (first.isEmpty() || unit.isEmpty()) && (first + unit).endsWith("/s");
        if (!first.equalsIgnoreCase(unit) && !leftOff) {
            throw problem(row, "is in another unit than the rows above it; export the values without formatting");
        }
    }

    private @Nullable Numeral numeral(int row) {
        String cell = cells.get(row);
        Numeral numeral = Numeral.of(cell);
        if (numeral == null && !Numeral.isMissing(cell)) {
            throw problem(row, "is not a finite number; a cell without a value may be left empty");
        }
        return numeral;
    }

    /** The mark of the first cell that can be read in one way only. */
    private @Nullable Decimal proven() {
        for (int row = 0; row < cells.size(); row++) {
            Numeral numeral = numeral(row);
            if (numeral != null && numeral.fits(Decimal.POINT) != numeral.fits(Decimal.COMMA)) {
                return numeral.fits(Decimal.POINT) ? Decimal.POINT : Decimal.COMMA;
            }
        }
        return null;
    }

    /** For a column in which every mark is followed by three digits, as in 1,234. */
    private Decimal likely(Consumer<String> notes) {
        int example = -1;
        int marked = 0;
        boolean small = false;
        boolean large = false;
        for (int row = 0; row < cells.size(); row++) {
            Numeral numeral = numeral(row);
            if (numeral != null && numeral.isMarked()) {
                example = marked++ == 0 ? row : example;
            } else if (numeral != null) {
                small |= numeral.anyValue() > 0;
                large |= numeral.digits().length() > 3;
            }
        }
        // If every row has the mark, the two readings differ by a factor of 1000, which scaling takes out again.
        if (marked == 0 || (scaled && !small)) {
            return Decimal.POINT;
        }
        return likely(example, small && !large && marked >= ENOUGH_GROUPS, notes);
    }

    private Decimal likely(int example, boolean grouped, Consumer<String> notes) {
        boolean point = cells.get(example).contains(".");
        char separator = rows.source.separator();
        // Where commas are decimals, cells are set apart by something else, and mostly by semicolons.
        if (point && separator == ',') {
            return Decimal.POINT;
        }
        if (point && separator != ';' && !grouped) {
            notes.accept("The point in " + Words.quote(cells.get(example))
                    + " is taken as the decimal mark; if it groups thousands, give --decimal comma.");
            return Decimal.POINT;
        }
        if (separator != ',' && !grouped) {
            throw problem(
                    example,
                    "may have decimals or thousands, and no row tells which; give --decimal point or --decimal comma");
        }
        notes.accept("The mark in " + Words.quote(cells.get(example)) + " is taken to group thousands; if it is the"
                + " decimal mark, give --decimal " + (point ? "point." : "comma."));
        return point ? Decimal.COMMA : Decimal.POINT;
    }

    private IllegalArgumentException problem(int row, String why) {
        return rows.problem(row, "the " + what + " " + Words.quote(cells.get(row)) + " " + why);
    }
}
