package dev.ballast.simulator.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The top of a file under one separator: enough rows to tell whether that is the one, and what each column holds. */
final class Head {
    static final int ROWS = 200;

    private record Seen(Csv.Row row, List<Kind> kinds) {
        long data() {
            return kinds.stream().filter(Kind::isData).count();
        }

        /** The other names may be numbers, such as status codes or percentiles. */
        boolean namesTimeFirst() {
            return Names.isTime(row.cell(0))
                    && kinds.stream().noneMatch(kind -> kind == Kind.DATE || kind == Kind.DATE_AND_CLOCK);
        }
    }

    private final char separator;
    private final List<Seen> body;
    private final Csv.@Nullable Row header;

    private Head(char separator, List<Seen> rows) {
        this.separator = separator;
        header = header(rows);
        body = rows.stream()
                .filter(seen -> seen.row().line() > headerLine() && seen.data() > 0)
                .toList();
    }

    /** Above the data may stand titles, groups of columns and units. Of those, the header is the last to name the time. */
    private static Csv.@Nullable Row header(List<Seen> rows) {
        List<Seen> above = rows.stream()
                .takeWhile(seen -> seen.data() < 2 || seen.namesTimeFirst())
                .filter(seen -> seen.row().width() > 1)
                .toList()
                .reversed();
        return above.stream()
                .filter(seen -> seen.namesTimeFirst()
                        || (seen.data() == 0 && seen.row().cells().stream().anyMatch(Names::isTime)))
                .findFirst()
                .or(() -> above.stream().filter(seen -> seen.data() == 0).findFirst())
                .map(Seen::row)
                .orElse(null);
    }

    static Head of(String text, char separator) {
        List<Seen> rows = new ArrayList<>();
        if (text.indexOf(separator) >= 0) {
            try {
                Csv.read(text, separator, row -> {
                    List<Kind> kinds = IntStream.range(0, row.cells().size())
                            .mapToObj(column -> Kind.of(row.cell(column)))
                            .toList();
                    return rows.add(new Seen(row, kinds)) && rows.size() < ROWS;
                });
            } catch (IllegalArgumentException e) {
                // Quotes make no sense under the wrong separator. Under the right one, the full reading reports it.
                return new Head(separator, rows);
            }
        }
        return new Head(separator, rows);
    }

    /** How many times and numbers this separator sets apart. */
    long score() {
        return body.stream()
                .filter(seen -> seen.kinds().size() > 1)
                .mapToLong(Seen::data)
                .sum();
    }

    char separator() {
        return separator;
    }

    /** Zero without a header. */
    int headerLine() {
        return header == null ? 0 : header.line();
    }

    /** A name for each column, which is empty where the file gives none. */
    List<String> names() {
        Csv.Row names = header == null ? new Csv.Row(0, List.of()) : header;
        int width = header != null
                ? header.cells().size()
                : body.stream().mapToInt(seen -> seen.kinds().size()).max().orElse(0);
        return IntStream.range(0, width).mapToObj(names::cell).toList();
    }

    /** What most of a column's filled cells are. */
    Kind kind(int column) {
        List<Kind> filled = body.stream()
                .filter(seen -> column < seen.kinds().size())
                .map(seen -> seen.kinds().get(column))
                .filter(kind -> kind != Kind.MISSING)
                .toList();
        return filled.stream()
                .distinct()
                .max(Comparator.comparingInt(kind -> Collections.frequency(filled, kind)))
                .orElse(Kind.MISSING);
    }

    /** A column's plain numbers, read loosely: this is only to compare columns. */
    double[] numbers(int column) {
        return body.stream()
                .map(seen -> Numeral.of(seen.row().cell(column)))
                .filter(Objects::nonNull)
                .mapToDouble(Numeral::anyValue)
                .toArray();
    }
}
