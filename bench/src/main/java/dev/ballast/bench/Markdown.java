package dev.ballast.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** Tables that can be pasted into the docs. */
public final class Markdown {
    private Markdown() {}

    /** The header and each row are cells with a bar between them. */
    public static String table(String header, List<String> rows) {
        return "| " + header + " |\n|" + header.replaceAll("[^|]+", "---") + "|\n"
                + rows.stream().map(row -> "| " + row + " |\n").collect(joining());
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
