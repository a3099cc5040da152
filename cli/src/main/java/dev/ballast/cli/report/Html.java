package dev.ballast.cli.report;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Markup. Whatever is put into it stays text, unless it is markup itself. */
final class Html {
    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** Each {@code %s} takes a value. An attribute's value must stand in double quotes. */
    @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on the class path.
    static Html of(String template, Object... values) {
        return new Html(
                template.formatted(Arrays.stream(values).map(Html::escaped).toArray()));
    }

    static <T> Html each(List<T> items, Function<T, Html> item) {
        return new Html(items.stream().map(item).map(Html::toString).collect(joining()));
    }

    private static String escaped(Object value) {
        return value instanceof Html html
                ? html.markup
                : value.toString()
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replace("\"", "&quot;");
    }

    @Override
    public String toString() {
        return markup;
    }
}
