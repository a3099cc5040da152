package dev.ballast.cli.input;

import dev.ballast.clients.search.ShardCopy;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectReader;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** How the lines of one table divide into cells: by spaces as the cluster prints them, or as a spreadsheet saves them. */
final class CatLayout {
    private static final char SPACE = ' ';
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|', SPACE);
    private static final List<String> DEFAULT =
            List.of("index", "shard", "prirep", "state", "docs", "store", "ip", "node");

    /**
     * The figures come all or none, but a size with a unit speaks for itself. The second size is the dataset column of
     * Elasticsearch 8.11 and later. Only the address shows where the node's name, which may have spaces, begins.
     */
    private static final Pattern DEFAULT_ROW =
            Pattern.compile("(?i)(?<index>\\S+) (?<shard>\\S+) (?<prirep>\\S+) (?<state>[a-z]+)"
                    + "(?:(?: [\\d,]+|(?= \\S+b )) (?<store>[\\d.,]+ ?[a-z]?b|\\d+)(?: [\\d.,]+ ?[a-z]?b| \\d+)?)?"
                    + "(?: (?:\\d+\\.\\d+\\.\\d+\\.\\d+|\\S*:\\S*|x\\.x\\.x\\.x) (?<node>.+))?");

    private static final Pattern SHARD_AND_KIND = Pattern.compile("(?i)(^| )\\d+ [pr]( |$)");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final char separator;
    private final String header;
    private final List<String> columns;
    private final boolean defaultColumns;

    private CatLayout(char separator, String header) {
        this.separator = separator;
        this.header = header;
        columns = split(header, separator).stream().map(CatShards::column).toList();
        defaultColumns = header.isEmpty()
                || (separator == SPACE
                        && columns.stream()
                                .filter(name -> !name.equals("dataset"))
                                .toList()
                                .equals(DEFAULT));
    }

    /** Empty unless the line names most of the needed columns, and so is more than a title that mentions one. */
    static Optional<CatLayout> ofHeader(String line) {
        return SEPARATORS.stream()
                .map(separator -> new CatLayout(separator, line))
                .filter(layout -> layout.missingColumns().size() <= 2 && !line.contains("_cat/"))
                .findFirst();
    }

    /** A damaged row counts too, so that it is refused and not skipped as a title. */
    static Optional<CatLayout> ofRow(String line) {
        return SEPARATORS.stream()
                .filter(separator -> {
                    List<String> cells = split(line, separator);
                    return cells.size() > 3
                            && (SHARD_AND_KIND.matcher(String.join(" ", cells)).find()
                                    || ShardCopy.State.parse(cells.get(3)).isPresent());
                })
                .findFirst()
                .map(separator -> new CatLayout(separator, ""));
    }

    List<String> missingColumns() {
        return CatShards.NEEDED.stream().filter(name -> !columns.contains(name)).toList();
    }

    Map<String, String> cells(String line) {
        if (defaultColumns) {
            return defaultCells(line);
        }
        List<String> values = separator == SPACE ? SpacedCells.under(header, line) : split(line, separator);
        Require.that(values.stream().skip(columns.size()).allMatch(String::isEmpty), "has more cells than the header");
        Map<String, String> cells = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            cells.putIfAbsent(columns.get(i), i < values.size() ? values.get(i) : "");
        }
        return cells;
    }

    private Map<String, String> defaultCells(String line) {
        Matcher row = DEFAULT_ROW.matcher(String.join(
                " ",
                split(line, separator).stream().filter(cell -> !cell.isEmpty()).toList()));
        if (!row.matches()) {
            throw new IllegalArgumentException(Words.quote(SPACES.matcher(line).replaceAll(" "))
                    + " is not a row of the columns " + String.join(", ", DEFAULT) + "; " + CatShards.ADVICE);
        }
        Map<String, String> cells = new HashMap<>();
        Stream.concat(CatShards.NEEDED.stream(), Stream.of("state"))
                .forEach(name ->
                        cells.put(name, Optional.ofNullable(row.group(name)).orElse("")));
        return cells;
    }

    private static List<String> split(String line, char separator) {
        if (separator == SPACE || line.indexOf(separator) < 0) {
            return separator == SPACE ? List.of(SPACES.split(line.strip())) : List.of(line);
        }
        try {
            String[] cells = Csv.ROW
                    .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                    .readValue(line);
            return Arrays.stream(cells).map(String::strip).toList();
        } catch (JacksonException e) {
            // Its quotes do not pair up, so it is one cell, which no row can be.
            return List.of(line);
        }
    }

    /** Made on first use. */
    private static final class Csv {
        static final ObjectReader ROW =
                CsvMapper.builder().enable(CsvReadFeature.TRIM_SPACES).build().readerFor(String[].class);
    }
}
