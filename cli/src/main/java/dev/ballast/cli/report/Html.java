package dev.ballast.cli.report;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Markup. Whatever is put into it stays text, unless it is markup itself. */
public final class Html {
    private static final String FRAME = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%s</title>
            <style>
            body { font: 15px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff;
                   max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
            table { border-collapse: collapse; font-variant-numeric: tabular-nums }
            th, td { padding: .15rem .8rem; text-align: right; border-bottom: 1px solid #d8dee4 }
            th:first-child, td:first-child { text-align: left; padding-left: 0 }
            %s</style>
            </head>
            <body>
            <h1>%s</h1>
            %s</body>
            </html>""";

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** Each {@code %s} takes a value. An attribute's value must stand in double quotes. */
    @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on the class path.
    public static Html of(String template, Object... values) {
        return new Html(
                template.formatted(Arrays.stream(values).map(Html::escaped).toArray()));
    }

    public static <T> Html each(List<T> items, Function<T, Html> item) {
        return new Html(items.stream().map(item).map(Html::toString).collect(joining()));
    }

    /** A whole page, which loads nothing and runs nothing. */
    public static String page(String title, String style, Html body) {
        return of(FRAME, title, new Html(style), title, body).toString();
    }

    public static Html list(List<String> sentences) {
        return of("<ul>%s</ul>\n", each(sentences, sentence -> of("<li>%s</li>", sentence)));
    }

    /** The first row is the heading. */
    public static Html table(List<List<String>> rows) {
        return of(
                "<table>%s%s</table>\n",
                row("<th>%s</th>", rows.get(0)),
                each(rows.subList(1, rows.size()), cells -> row("<td>%s</td>", cells)));
    }

    private static Html row(String cell, List<String> cells) {
        return of("<tr>%s</tr>\n", each(cells, text -> of(cell, text)));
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
