package dev.ballast.simulator.trace;

import static java.util.Objects.requireNonNull;

import dev.ballast.simulator.trace.TraceOptions.DateOrder;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads a column of written times, and settles from all its dates whether the day or the month comes first. */
final class Dates {
    private final Rows rows;
    private final long[] times;
    private final @Nullable Day[] days;
    private final @Nullable ZoneId[] zones;

    /** Each date, and the first row that has it. */
    private final Map<Day, Integer> distinct = new LinkedHashMap<>();

    Dates(Rows rows, IntFunction<String> text) {
        this.rows = rows;
        times = new long[rows.size()];
        days = new Day[rows.size()];
        zones = new ZoneId[rows.size()];
        StampReader reader = new StampReader();
        for (int row = 0; row < times.length; row++) {
            Stamp stamp = reader.read(text.apply(row));
            if (stamp == null || (row > 0 && (stamp.day() == null) != (days[0] == null))) {
                throw rows.problem(
                        row,
                        "the time " + rows.quotedTime(row)
                                + " cannot be read; accepted: a date and time like 2027-01-04 10:00:00, or numbers in every row");
            }
            times[row] = stamp.clockMillis();
            days[row] = stamp.day();
            zones[row] = stamp.zone();
            if (stamp.day() != null && startsADay(row)) {
                distinct.putIfAbsent(stamp.day(), row);
            }
        }
    }

    long[] read(double[] values, TraceOptions options, Consumer<String> notes) {
        if (distinct.isEmpty()) {
            return overMidnights();
        }
        addDays(options.dateOrder() != null ? options.dateOrder() : order(notes));
        if (Arrays.stream(zones).allMatch(zone -> zone == null)) {
            return new WallClock(rows, times, values).instants(options.zone(), notes);
        }
        for (int row = 0; row < times.length; row++) {
            ZoneId zone = zones[row] != null ? zones[row] : options.zone();
            if (zone == null) {
                throw rows.problem(
                        row, "the time " + rows.quotedTime(row) + " has no zone, and others have; --zone gives it one");
            }
            LocalDateTime local =
                    LocalDateTime.ofEpochSecond(Math.floorDiv(times[row], Units.SECOND), 0, ZoneOffset.UTC);
            times[row] -= zone.getRules().getOffset(local).getTotalSeconds() * Units.SECOND;
        }
        return times;
    }

    /** With times of day alone, a step of over half a day is a step the other way, over midnight. */
    private long[] overMidnights() {
        for (int row = 1; row < times.length; row++) {
            times[row] -= Math.round((double) (times[row] - times[row - 1]) / Units.DAY) * Units.DAY;
        }
        return times;
    }

    private void addDays(DateOrder order) {
        Map<Day, Long> starts = new LinkedHashMap<>();
        distinct.forEach((day, row) -> starts.put(
                day,
                day.date(order)
                                .orElseThrow(() -> rows.problem(
                                        row,
                                        "there is no such date as " + rows.quotedTime(row)
                                                + (day.order() == null ? " in the order " + Words.code(order) : "")))
                                .toEpochDay()
                        * Units.DAY));
        long start = 0;
        for (int row = 0; row < times.length; row++) {
            start = startsADay(row) ? requireNonNull(starts.get(days[row])) : start;
            times[row] += start;
        }
    }

    private boolean startsADay(int row) {
        return row == 0 || !Objects.equals(days[row], days[row - 1]);
    }

    /** Read in the wrong order, days that follow each other lie a month apart. So the shortest reading is the one. */
    private DateOrder order(Consumer<String> notes) {
        Optional<Integer> open = distinct.entrySet().stream()
                .filter(entry -> entry.getKey().order() == null)
                .map(Map.Entry::getValue)
                .findFirst();
        if (open.isEmpty()) {
            return DateOrder.YMD;
        }
        List<DateOrder> ranked = Arrays.stream(DateOrder.values())
                .sorted(Comparator.comparingInt(this::impossible).thenComparingLong(this::span))
                .toList();
        DateOrder best = ranked.getFirst();
        DateOrder other = best == DateOrder.DMY ? DateOrder.MDY : DateOrder.DMY;
        if (impossible(other) > 0 || dates(best).equals(dates(other))) {
            return best;
        }
        String example = rows.quotedTime(open.get());
        // Nobody who writes dates with points puts the month first.
        boolean dotted = best == DateOrder.DMY && rows.times.get(open.get()).matches("\\d+\\..*");
        if (!dotted && span(other) <= 2 * span(best)) {
            throw rows.problem(
                    open.get(),
                    "the date " + example
                            + " may have the day or the month first, and no row tells which; give --date-order dmy or --date-order mdy");
        }
        if (!dotted) {
            notes.accept("Dates like " + example + " are read in the order " + Words.code(best)
                    + ", which puts them closest together; --date-order says otherwise.");
        }
        return best;
    }

    private List<LocalDate> dates(DateOrder order) {
        return distinct.keySet().stream()
                .flatMap(day -> day.date(order).stream())
                .toList();
    }

    private int impossible(DateOrder order) {
        return distinct.size() - dates(order).size();
    }

    private long span(DateOrder order) {
        LongSummaryStatistics range =
                dates(order).stream().mapToLong(LocalDate::toEpochDay).summaryStatistics();
        return range.getMax() - range.getMin();
    }
}
