package dev.ballast.simulator.trace;

import dev.ballast.simulator.trace.TraceOptions.Unit;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the column of times as epoch milliseconds. Plain numbers are told apart by their size. */
final class Times {
    private static final Pattern DIGITS_OF_A_DATE = Pattern.compile(
            "(?:19|20)\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])(?:(?:[01]\\d|2[0-3])(?:[0-5]\\d){0,2})?");

    private static final int SERIAL_2100 = 73_051;

    /** Seconds since 1970 have been above this since 1973, and no trace is as long. */
    private static final double EPOCH_SECONDS = 1e8;

    private static final double YEAR_10000_MILLIS = 2.534e14;

    private Times() {}

    static long[] read(Rows rows, double[] values, TraceOptions options, Consumer<String> notes) {
        if (Kind.of(rows.times.get(0)) != Kind.NUMBER) {
            return new Dates(rows, rows.times::get).read(values, options, notes);
        }
        if (options.timeUnit() == null
                && IntStream.range(0, rows.size())
                        .allMatch(row ->
                                DIGITS_OF_A_DATE.matcher(rows.times.get(row)).matches())) {
            IntFunction<String> spelled = row ->
                    (rows.times.get(row) + "000000").replaceFirst("(\\d{8})(\\d\\d)(\\d\\d)(\\d\\d).*", "$1 $2:$3:$4");
            return new Dates(rows, spelled).read(values, options, notes);
        }
        double[] numbers = Numbers.times(rows, options.decimal(), notes);
        DoubleSummaryStatistics range = Arrays.stream(numbers).summaryStatistics();
        boolean serial = (options.timeUnit() == null || options.timeUnit() == Unit.D)
                && range.getMin() > Day.SERIAL_EPOCH
                && range.getMax() < SERIAL_2100
                && range.getMax() - range.getMin() <= Series.MAX_DAYS;
        if (serial) {
            return serial(rows, numbers, values, options, notes);
        }
        Unit unit =
                options.timeUnit() != null ? options.timeUnit() : unit(rows.source.timeName(), range.getMin(), notes);
        long[] times = new long[numbers.length];
        for (int row = 0; row < times.length; row++) {
            if (!(Math.abs(numbers[row] * unit.millis) < YEAR_10000_MILLIS)) {
                throw rows.problem(
                        row, "the time " + rows.quotedTime(row) + " is out of range; --time-unit says what it counts");
            }
            times[row] = Math.round(numbers[row] * unit.millis);
        }
        return times;
    }

    private static long[] serial(
            Rows rows, double[] days, double[] values, TraceOptions options, Consumer<String> notes) {
        if (options.timeUnit() == null) {
            notes.accept("Times like " + rows.quotedTime(0)
                    + " are read as a spreadsheet's dates; --time-unit says otherwise.");
        }
        // The fraction of a day is seldom saved with enough digits for milliseconds.
        long[] local = Arrays.stream(days)
                .mapToLong(day -> Math.round((day - Day.SERIAL_EPOCH) * Units.DAY / Units.SECOND) * Units.SECOND)
                .toArray();
        return new WallClock(rows, local, values).instants(options.zone(), notes);
    }

    private static Unit unit(String name, double least, Consumer<String> notes) {
        if (least >= EPOCH_SECONDS) {
            List<Unit> units = List.of(Unit.S, Unit.MS, Unit.US, Unit.NS);
            return units.get(Math.min(units.size() - 1, (int) Math.log10(least / EPOCH_SECONDS) / 3));
        }
        for (String word : List.of(Names.words(name).split(" ", -1)).reversed()) {
            Unit named = switch (word) {
                case "ms", "millis", "milliseconds" -> Unit.MS;
                case "s", "sec", "secs", "second", "seconds" -> Unit.S;
                case "min", "mins", "minute", "minutes" -> Unit.MIN;
                case "h", "hour", "hours" -> Unit.H;
                case "day", "days" -> Unit.D;
                default -> null;
            };
            if (named != null) {
                return named;
            }
        }
        notes.accept(
                "Times that start at " + Words.number(least) + " are read as seconds; --time-unit says otherwise.");
        return Unit.S;
    }
}
