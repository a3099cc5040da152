package dev.ballast.cli.input;

import dev.ballast.state.Require;
import dev.ballast.state.Words;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the table in saved text. What stands above it is skipped; below that, every line must be a row. */
final class CatTable {
    private static final int MAX_LINE = 16_384;
    private static final int MAX_TITLE_LINES = 50;

    /** Empty rows, rules, fences, and the console's comments and warnings. An index's name cannot hold a #. */
    private static final Pattern NO_CONTENT = Pattern.compile("[-=+|:,;\"\\s]*+|\\s*+(#|```).*+");

    private final CatShards rows;
    private final List<String> notes;
    private @Nullable CatLayout layout;
    private String header = "";
    private int titleLines;

    CatTable(CatShards rows, List<String> notes) {
        this.rows = rows;
        this.notes = notes;
    }

    void read(String text) {
        // Counting is far quicker than reading.
        CatShards.requireFew(text.lines().filter(line -> !line.isBlank()).count());
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext() && titleLines < MAX_TITLE_LINES; number++) {
            // Text from a web page has no-break spaces.
            String line = lines.next().replace('\u00a0', ' ');
            if (line.length() > MAX_LINE) {
                throw new IllegalArgumentException("line " + number + ": is over " + MAX_LINE + " characters");
            }
            if (!NO_CONTENT.matcher(line).matches() && !line.equals(header)) {
                take("line " + number, line);
            }
        }
        Require.that(
                layout != null,
                "is not JSON, and does not begin with a header or a row of _cat/shards; accepted: "
                        + SavedCluster.KINDS);
    }

    private void take(String place, String line) {
        if (layout == null) {
            Optional<CatLayout> headed = CatLayout.ofHeader(line);
            if (headed.isPresent()) {
                layout = headed.get();
                header = line;
                List<String> missing = layout.missingColumns();
                Require.that(
                        missing.isEmpty(),
                        place + ": the header has no column " + Words.names(missing) + "; " + CatShards.ADVICE);
                return;
            }
            layout = CatLayout.ofRow(line).orElse(null);
            if (layout == null) {
                titleLines++;
                return;
            }
            notes.add("There is no header, so the columns are taken to be the default ones.");
        }
        CatLayout known = layout;
        rows.add(place, () -> known.cells(line));
    }
}
