package dev.ballast.cli.input;

import dev.ballast.state.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Divides a line of space-padded columns, where a cell may be empty or hold spaces itself. */
final class SpacedCells {
    /** A relocating copy's node is one cell: from -> address id to. */
    private static final Pattern WORD = Pattern.compile("\\S++(?: -> \\S++ \\S++ \\S++)?");

    private SpacedCells() {}

    /** One cell for each heading: by position, or in order if the padding is lost and no cell is empty. */
    static List<String> under(String header, String line) {
        List<MatchResult> headings = WORD.matcher(header).results().toList();
        List<MatchResult> words = WORD.matcher(line).results().toList();
        return aligned(headings, words).orElseGet(() -> {
            Require.that(
                    words.size() == headings.size(),
                    "has " + words.size() + " values for " + headings.size()
                            + " columns, and they do not line up with the header; " + CatShards.ADVICE);
            return words.stream().map(MatchResult::group).toList();
        });
    }

    /** Text begins where its heading does, and a figure ends where its heading does. */
    private static Optional<List<String>> aligned(List<MatchResult> headings, List<MatchResult> words) {
        String[] cells = new String[headings.size()];
        Arrays.fill(cells, "");
        int column = -1;
        int lastEnd = -2;
        for (MatchResult word : words) {
            int next = column + 1;
            while (next < cells.length && !linesUp(word, headings.get(next))) {
                next++;
            }
            if (next < cells.length) {
                column = next;
                cells[column] = word.group();
            } else if (word.start() == lastEnd + 1
                    && (column + 1 == cells.length
                            || word.end() < headings.get(column + 1).start())) {
                cells[column] += " " + word.group();
            } else {
                return Optional.empty();
            }
            lastEnd = word.end();
        }
        return Optional.of(List.of(cells));
    }

    private static boolean linesUp(MatchResult word, MatchResult heading) {
        return word.start() == heading.start() || word.end() == heading.end();
    }
}
