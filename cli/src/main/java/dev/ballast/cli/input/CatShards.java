package dev.ballast.cli.input;

import dev.ballast.clients.search.ShardCopy;
import dev.ballast.state.Json;
import dev.ballast.state.Require;
import dev.ballast.state.input.SavedText;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.Snapshot;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Collects the rows of saved {@code _cat/shards} output, whether text or JSON. */
final class CatShards {
    static final List<String> NEEDED = List.of("index", "shard", "prirep", "store", "node");
    static final String ADVICE = "save GET _cat/shards?format=json&bytes=b";

    /** The cluster heads a column with whichever of its names was asked for. */
    private static final Map<String, String> ALIASES = Map.of(
            "i", "index",
            "idx", "index",
            "s", "shard",
            "sh", "shard",
            "p", "prirep",
            "pr", "prirep",
            "primaryorreplica", "prirep",
            "st", "state",
            "sto", "store",
            "n", "node");

    /** A figure without a unit is whole, so a mark before three digits can only group them. */
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,. ]\\d{3}){1,5}");

    private static final Pattern FLOATING = Pattern.compile("(?i)\\d{1,18}(\\.\\d{1,18})?(e\\+?\\d{1,2})?");

    private final List<ShardCopy> copies = new ArrayList<>();
    private boolean bareSizes;

    private CatShards() {}

    static List<ShardCopy> read(SavedText text, List<String> notes) {
        CatShards rows = new CatShards();
        if (text.isJson()) {
            text.json(rows::addAll);
        } else {
            new CatTable(rows, notes).read(text.text());
        }
        Require.that(rows.copies.stream().anyMatch(copy -> copy.node() != null), "lists no copy that is on a node");
        Require.that(
                rows.copies.stream().anyMatch(copy -> copy.bytes() != null),
                "gives no copy's size in a store column; " + ADVICE);
        if (rows.bareSizes) {
            notes.add("Sizes without a unit are taken as bytes.");
        }
        return rows.copies;
    }

    static void requireFew(long rows) {
        Require.that(rows <= Snapshot.MAX_COPIES, "has over " + Snapshot.MAX_COPIES + " rows");
    }

    static String column(String heading) {
        String name = heading.strip().toLowerCase(Locale.ROOT);
        return ALIASES.getOrDefault(name, name);
    }

    private CatShards addAll(JsonParser list) {
        while (list.nextToken() != JsonToken.END_ARRAY) {
            JsonNode row = Json.PART.readTree(list);
            add("row " + (copies.size() + 1), () -> cells(row));
        }
        return this;
    }

    private static Map<String, String> cells(JsonNode row) {
        Require.that(row.isObject(), "is not a JSON object");
        Map<String, String> cells = new HashMap<>();
        row.forEachEntry((name, value) -> cells.put(
                column(name),
                value.isNull() ? "" : value.asString(value.toString()).strip()));
        return cells;
    }

    /** Adds the row that has these cells by column. Any refusal is given the place. */
    void add(String place, Supplier<Map<String, String>> row) {
        requireFew(copies.size() + 1L);
        try {
            copies.add(copy(row.get()));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
        }
    }

    private ShardCopy copy(Map<String, String> cells) {
        cells.computeIfPresent("shard", (column, text) -> plain(text));
        cells.computeIfPresent("store", (column, text) -> plain(text));
        String unstated = cells.getOrDefault("node", "").isEmpty() ? "UNASSIGNED" : "STARTED";
        ShardCopy copy = ShardCopy.of(column -> cells.getOrDefault(column, column.equals("state") ? unstated : ""));
        if (copy.state() == ShardCopy.State.UNASSIGNED) {
            Require.that(copy.node() == null, "an unassigned copy has a node");
        } else {
            Require.name("node", copy.node());
        }
        Require.that(
                copy.state() != ShardCopy.State.RELOCATING || copy.movingTo() != null,
                "a relocating copy's node must read: from -> address id to");
        Require.upTo("store", copy.bytes(), Copy.MAX_BYTES);
        bareSizes |= String.valueOf(copy.bytes()).equals(cells.get("store"));
        return copy;
    }

    /** Undoes what a spreadsheet does to a whole number. Any other text is left to be judged as it is. */
    private static String plain(String text) {
        if (GROUPED.matcher(text).matches()) {
            return text.replaceAll("\\D", "");
        }
        return FLOATING.matcher(text).matches()
                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                : text;
    }
}
