package dev.ballast.simulator.trace;

import static java.util.stream.Collectors.joining;

import dev.ballast.state.Require;
import dev.ballast.state.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which columns of a table hold the time, the demand, and the labels of a series. */
final class Columns {
    /** A number as large as this may be an epoch time. */
    private static final double EPOCH = 1e8;

    private static final int NONE = -1;

    private final Head head;
    private final List<String> names;
    private final List<Kind> kinds;
    private final int time;
    private final int clock;
    private final List<Integer> labels;
    private final boolean named;
    private final int value;

    private Columns(Head head, TraceOptions options, Consumer<String> notes) {
        this.head = head;
        names = head.names();
        kinds = IntStream.range(0, names.size()).mapToObj(head::kind).toList();
        time = options.timeColumn() == null
                ? findTime()
                : Names.require(shown(), options.timeColumn(), "--time-column");
        clock = (kinds.get(time) == Kind.DATE || numbersDays(time))
                ? first(i -> kinds.get(i) == Kind.CLOCK).orElse(NONE)
                : NONE;
        String wanted = options.column();
        List<Integer> text = where(i -> i != time && kinds.get(i) == Kind.TEXT);
        // Where there are labels, anything but a column's full name is left to name a series.
        named = wanted != null
                && (text.isEmpty()
                        || first(i -> shown().get(i).equalsIgnoreCase(wanted)).isPresent());
        value = wanted != null && named ? Names.require(shown(), wanted, "--column") : findValue(notes);
        Require.that(value != time, "--column names the column of times");
        labels = text.stream().filter(i -> i != value).toList();
    }

    static Columns of(Head head, TraceOptions options, Consumer<String> notes) {
        return new Columns(head, options, notes);
    }

    Rows.Source source(char separator) {
        return new Rows.Source(
                separator, names.get(time), labels.stream().map(names::get).anyMatch(Names::isSeries), named);
    }

    String time(Csv.Row row) {
        return clock == NONE ? row.cell(time) : (row.cell(time) + " " + row.cell(clock)).strip();
    }

    int value() {
        return value;
    }

    String label(Csv.Row row) {
        return labels.isEmpty() ? "" : labels.stream().map(row::cell).collect(joining(" "));
    }

    /** An unquoted comma in a number would otherwise cut it short in silence. */
    void requireNoMoreCells(Csv.Row row) {
        if (row.cells().size() > names.size() && Kind.of(row.cell(names.size())) == Kind.NUMBER) {
            throw new IllegalArgumentException(
                    "line " + row.line() + ": has " + row.width() + " cells where the table has " + names.size()
                            + " columns; a number with a comma in it must stand in quotes");
        }
    }

    /** The finest time that the table has: a day alone counts only if nothing tells the time within it. */
    private int findTime() {
        List<Integer> numbers = where(i -> kinds.get(i) == Kind.NUMBER);
        List<Integer> ordered =
                numbers.stream().filter(i -> isOrdered(head.numbers(i))).toList();
        List<Integer> epochs =
                numbers.stream().filter(i -> head.numbers(i)[0] >= EPOCH).toList();
        List<Integer> timeNamed = where(i -> Names.isTime(names.get(i)));
        return Stream.of(
                        where(i -> kinds.get(i) == Kind.DATE_AND_CLOCK),
                        epochs.stream()
                                .filter(timeNamed::contains)
                                .filter(ordered::contains)
                                .toList(),
                        where(i -> kinds.get(i) == Kind.DATE || (kinds.contains(Kind.CLOCK) && numbersDays(i))),
                        where(i -> kinds.get(i) == Kind.CLOCK),
                        ordered.stream().filter(timeNamed::contains).toList(),
                        // Even if it is unreadable, so that the error is about its cells.
                        timeNamed,
                        epochs.stream().filter(ordered::contains).toList(),
                        ordered.stream()
                                .filter(i -> numbers.size() > 2 && !countsRows(i))
                                .toList(),
                        ordered,
                        epochs)
                .flatMap(found -> found.stream().sorted(Comparator.comparing(i -> !timeNamed.contains(i))))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "no column holds times like 2027-01-04 10:00:00 or rising seconds; --time-column names one"));
    }

    /** Such as 20270104, or a spreadsheet's number for a day. */
    private boolean numbersDays(int column) {
        return kinds.get(column) == Kind.NUMBER
                && Names.isTime(names.get(column))
                && Day.of(Words.number(head.numbers(column)[0])) != null;
    }

    private int findValue(Consumer<String> notes) {
        IntPredicate free = i -> i != time && i != clock;
        List<Integer> found = where(free.and(i -> kinds.get(i) == Kind.NUMBER || kinds.get(i) == Kind.AMOUNT));
        // A series may begin later than the rows that were looked at.
        found.addAll(where(free.and(i -> kinds.get(i) == Kind.MISSING && Names.likenessToDemand(names.get(i)) == 2)));
        if (found.isEmpty()) {
            return where(free).stream()
                    .min(Comparator.comparingInt((Integer i) -> -Names.likenessToDemand(names.get(i)))
                            .thenComparing(i -> kinds.get(i) != Kind.MISSING))
                    .orElseThrow(() -> new IllegalArgumentException("has a column of times but none of demand"));
        }
        found.sort(Comparator.comparingInt((Integer i) -> -Names.likenessToDemand(names.get(i)))
                .thenComparing(i -> Names.isTime(names.get(i)) || countsRows(i)));
        int best = Names.likenessToDemand(names.get(found.getFirst()));
        if (found.size() > 1 && (best < 2 || Names.likenessToDemand(names.get(found.get(1))) == best)) {
            notes.accept(Names.firstOfSeveral(
                    "column", found.stream().map(shown()::get).toList()));
        }
        return found.getFirst();
    }

    private boolean countsRows(int column) {
        double[] numbers = head.numbers(column);
        return numbers.length > 1
                && numbers[0] <= 1
                && IntStream.range(1, numbers.length).allMatch(i -> numbers[i] == numbers[i - 1] + 1);
    }

    /** Nearly every step goes the same way. */
    private static boolean isOrdered(double[] numbers) {
        double drift = IntStream.range(1, numbers.length)
                .mapToDouble(i -> Math.signum(numbers[i] - numbers[i - 1]))
                .sum();
        return Math.abs(drift) >= 0.8 * (numbers.length - 1);
    }

    private List<String> shown() {
        return IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i).isEmpty() ? Integer.toString(i + 1) : names.get(i))
                .toList();
    }

    private OptionalInt first(IntPredicate test) {
        return IntStream.range(0, names.size()).filter(test).findFirst();
    }

    private List<Integer> where(IntPredicate test) {
        return new ArrayList<>(
                IntStream.range(0, names.size()).filter(test).boxed().toList());
    }
}
