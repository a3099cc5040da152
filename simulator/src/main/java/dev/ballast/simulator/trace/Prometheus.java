package dev.ballast.simulator.trace;

import static java.util.stream.Collectors.joining;

import dev.ballast.state.Json;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** The answer to a range query: the API's JSON, or what promtool prints. */
final class Prometheus {
    private static final Rows.Source SOURCE = new Rows.Source(',', "", true, false);
    private static final Pattern FIRST_SERIES = Pattern.compile("=>\\h*+\\R\\S++ @\\[");
    private static final Pattern POINT = Pattern.compile("(\\S++) @\\[([^\\]]++)\\]");
    private static final int HEAD = 8192;

    private Prometheus() {}

    static boolean isPromtool(String text) {
        return FIRST_SERIES
                .matcher(text)
                .region(0, Math.min(HEAD, text.length()))
                .find();
    }

    /** Each series is a line that ends in an arrow, and then a line of {@code value @[seconds]} for each point. */
    static Rows promtool(String text) {
        Rows rows = new Rows(SOURCE);
        String series = null;
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = Cells.tidy(lines.next());
            Matcher point = POINT.matcher(line);
            if (line.endsWith("=>")) {
                series = line.substring(0, line.length() - 2).strip();
            } else if (series != null && point.matches()) {
                rows.add(number, series, point.group(2), point.group(1));
            } else if (series != null && !line.isEmpty() && !line.startsWith("```")) {
                throw new IllegalArgumentException(
                        "line " + number + ": " + Words.quote(line) + " is not a point like 12 @[1799056800]");
            }
        }
        return rows;
    }

    /** Takes each {@code values} wherever it stands, since people save the whole reply or a part of it. */
    static Rows json(JsonParser in) {
        Rows rows = new Rows(SOURCE);
        String labels = "";
        int series = 0;
        while (!in.streamReadContext().inRoot()) {
            if (in.nextToken() != JsonToken.PROPERTY_NAME) {
                continue;
            }
            String name = in.currentName();
            JsonToken value = in.nextToken();
            if (name.equals("metric") && value == JsonToken.START_OBJECT) {
                labels = labels(Json.PART.readTree(in));
            } else if (name.equals("values") && value == JsonToken.START_ARRAY) {
                series++;
                points(in, labels.isEmpty() ? "series " + series : labels, rows);
                labels = "";
            } else if (name.equals("error") && value == JsonToken.VALUE_STRING) {
                throw new IllegalArgumentException("holds an error from the server: " + in.getString());
            }
        }
        Require.that(rows.size() > 0, "is JSON, but holds no series of a range query (/api/v1/query_range)");
        return rows;
    }

    private static String labels(JsonNode metric) {
        return metric.propertyStream()
                .map(label -> label.getKey() + "=" + label.getValue().asString(""))
                .collect(joining(","));
    }

    private static void points(JsonParser in, String series, Rows rows) {
        while (in.nextToken() != JsonToken.END_ARRAY) {
            int line = in.currentTokenLocation().getLineNr();
            boolean pair = in.isExpectedStartArrayToken() && in.nextToken().isScalarValue();
            String time = in.getString();
            pair = pair && in.nextToken().isScalarValue();
            String value = in.getString();
            if (!pair || in.nextToken() != JsonToken.END_ARRAY) {
                throw new IllegalArgumentException("line " + line + ": a point is not a pair of time and value");
            }
            rows.add(line, series, Cells.tidy(time), Cells.tidy(value));
        }
    }
}
