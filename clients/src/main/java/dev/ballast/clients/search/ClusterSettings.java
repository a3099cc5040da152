package dev.ballast.clients.search;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A cluster's settings by flat name. Transient ones win over persistent ones, and those over the defaults. */
public record ClusterSettings(JsonNode transients, JsonNode persistent, JsonNode defaults) {
    public static final String UPDATE_PATH = "/_cluster/settings";
    private static final String PATH = UPDATE_PATH + "?flat_settings=true";

    public static ClusterSettings read(SearchClient client) {
        return of(client.get(Question.CLUSTER_SETTINGS.path()));
    }

    static ClusterSettings of(JsonNode reply) {
        return new ClusterSettings(reply.required("transient"), reply.required("persistent"), reply.path("defaults"));
    }

    /** The defaults are large and seldom change, so this reads only the rest again. */
    public ClusterSettings refreshed(SearchClient client) {
        JsonNode reply = client.get(PATH);
        return new ClusterSettings(reply.required("transient"), reply.required("persistent"), defaults);
    }

    public String text(String name, String fallback) {
        return effective(name).asString(fallback);
    }

    /** False while allocation is restricted in any way, as in a rolling restart. */
    public boolean allocationEnabled() {
        return text("cluster.routing.allocation.enable", "all").equalsIgnoreCase("all");
    }

    public List<String> list(String name) {
        return items(effective(name));
    }

    /** A list setting is an array or text with commas, as it was written. */
    static List<String> items(JsonNode value) {
        Stream<JsonNode> parts = value.isArray() ? value.valueStream() : Stream.of(value);
        return parts.flatMap(part -> Arrays.stream(part.asString("").split(",")))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** Settings in any spelling, under flat names and with lists joined by commas. */
    public static Map<String, String> flat(JsonNode settings) {
        Map<String, String> flat = new TreeMap<>();
        settings.forEachEntry((name, value) -> flatten(name, value, flat));
        return flat;
    }

    private static void flatten(String name, JsonNode value, Map<String, String> into) {
        if (value.isObject()) {
            value.forEachEntry((part, inner) -> flatten(name + "." + part, inner, into));
        } else if (!value.isNull()) {
            into.put(name, value.isArray() ? String.join(",", items(value)) : value.asString(""));
        }
    }

    private JsonNode effective(String name) {
        if (transients.has(name)) {
            return transients.get(name);
        }
        return persistent.has(name) ? persistent.get(name) : defaults.path(name);
    }
}
