package dev.ballast.simulator.trace;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** Splits text into rows of cells. */
final class Csv {
    private static final int MAX_COLUMNS = 2000;
    private static final CsvMapper MAPPER =
            CsvMapper.builder().enable(CsvReadFeature.TRIM_SPACES).build();

    record Row(int line, List<String> cells) {
        /** A short row is blank beyond its end. */
        String cell(int column) {
            return column < cells.size() ? Cells.tidy(cells.get(column)) : "";
        }

        /** The cells up to the last that is filled. */
        int width() {
            int width = cells.size();
            while (width > 0 && cell(width - 1).isEmpty()) {
                width--;
            }
            return width;
        }
    }

    private Csv() {}

    /** Hands over each row that is neither empty nor a comment, for as long as the reader asks for more. */
    static void read(String text, char separator, Predicate<Row> reader) {
        int line = 1;
        try (JsonParser in = MAPPER.reader(CsvSchema.emptySchema().withColumnSeparator(separator))
                .createParser(new StringReader(text))) {
            boolean more = true;
            while (more && in.nextToken() == JsonToken.START_ARRAY) {
                line = in.currentLocation().getLineNr();
                Row row = new Row(line, cells(in, line));
                more = row.width() == 0 || isComment(row.cell(0)) || reader.test(row);
            }
        } catch (JacksonException e) {
            throw new IllegalArgumentException("line " + line + ": a quote is not closed where its cell ends", e);
        }
    }

    private static List<String> cells(JsonParser in, int line) {
        List<String> cells = new ArrayList<>(4);
        while (in.nextToken() == JsonToken.VALUE_STRING) {
            if (cells.size() == MAX_COLUMNS) {
                throw new IllegalArgumentException("line " + line + ": has over " + MAX_COLUMNS + " columns");
            }
            cells.add(in.getString());
        }
        return cells;
    }

    /** A lone mark heads a column of row numbers, and a spreadsheet's errors begin with one too. */
    private static boolean isComment(String first) {
        return first.length() > 1 && first.charAt(0) == '#' && !first.matches("#[A-Z/0]+[!?]|#N/A|#{3,}");
    }
}
