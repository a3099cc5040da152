package dev.ballast.clients.search;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.CopyReading;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One copy of a shard: a row of {@code _cat/shards}. A figure is absent where the cluster does not give it.
 *
 * @param node where it is, unless it is unassigned
 * @param movingTo where it is going; until it arrives it is on both nodes
 * @param indexed documents written to this copy since it started
 * @param searchMs query and fetch time since then
 * @param writeMs indexing time since then
 */
public record ShardCopy(
        String index,
        int shard,
        boolean primary,
        State state,
        @Nullable String node,
        @Nullable String movingTo,
        @Nullable Long indexed,
        @Nullable Long bytes,
        @Nullable Long searchMs,
        @Nullable Long writeMs) {
    /** The states of a copy, as the cluster spells them. */
    public enum State {
        STARTED,
        RELOCATING,
        INITIALIZING,
        UNASSIGNED;

        public static Optional<State> parse(String text) {
            return Arrays.stream(values())
                    .filter(state -> state.name().equalsIgnoreCase(text))
                    .findFirst();
        }
    }

    private static final String PATH = "/_cat/shards?format=json&bytes=b&time=ms&h=index,shard,prirep,state,node,store,"
            + "indexing.index_total,indexing.index_time,search.query_time,search.fetch_time";

    /** A relocating copy's node reads "from -> address id to". */
    private static final Pattern RELOCATING = Pattern.compile("(.+?) -> \\S+ \\S+ (.+)");

    private static final Pattern WHOLE = Pattern.compile("\\d{1,18}");
    private static final Pattern KIND = Pattern.compile("(?i)[prs]");

    public static List<ShardCopy> list(SearchClient client) {
        return client.rows(PATH, ShardCopy::of);
    }

    static ShardCopy of(JsonNode row) {
        return of(column -> row.hasNonNull(column) ? row.get(column).asString("") : "");
    }

    /**
     * Reads a row of any origin.
     *
     * @param row the text in a column of the given full name; empty if there is none
     * @throws IllegalArgumentException with the column and its value
     */
    public static ShardCopy of(UnaryOperator<String> row) {
        String index = row.apply("index");
        Require.name("index", index);
        Long shard = whole(row.apply("shard"));
        if (shard == null || shard > Integer.MAX_VALUE) {
            throw unusable(row, "shard", "a whole number");
        }
        if (!KIND.matcher(row.apply("prirep")).matches()) {
            throw unusable(row, "prirep", "p or r");
        }
        State state = State.parse(row.apply("state"))
                .orElseThrow(() -> unusable(row, "state", "STARTED, RELOCATING, INITIALIZING or UNASSIGNED"));
        String node = row.apply("node");
        Matcher relocating = RELOCATING.matcher(node);
        boolean moving = relocating.matches();
        Long query = whole(row.apply("search.query_time"));
        return new ShardCopy(
                index,
                shard.intValue(),
                row.apply("prirep").equalsIgnoreCase("p"),
                state,
                moving ? relocating.group(1) : node.isEmpty() ? null : node,
                moving ? relocating.group(2) : null,
                whole(row.apply("indexing.index_total")),
                bytes(row),
                query == null ? null : query + requireNonNullElse(whole(row.apply("search.fetch_time")), 0L),
                whole(row.apply("indexing.index_time")));
    }

    private static @Nullable Long bytes(UnaryOperator<String> row) {
        String store = row.apply("store");
        Long plain = whole(store);
        if (plain != null || store.isEmpty()) {
            return plain;
        }
        return Units.bytes(store).orElseThrow(() -> unusable(row, "store", "bytes, or a size such as 4.5gb"));
    }

    private static @Nullable Long whole(String text) {
        return WHOLE.matcher(text).matches() ? Long.valueOf(text) : null;
    }

    private static IllegalArgumentException unusable(UnaryOperator<String> row, String column, String accepted) {
        String value = row.apply(column);
        return new IllegalArgumentException(
                column + " is " + (value.isEmpty() ? "missing" : Words.quote(value)) + "; accepted: " + accepted);
    }

    public boolean started() {
        return state == State.STARTED;
    }

    public boolean touches(Collection<String> nodes) {
        return (node != null && nodes.contains(node)) || (movingTo != null && nodes.contains(movingTo));
    }

    /** Empty for a copy that is on no node. */
    Optional<CopyReading> reading(@Nullable String hold) {
        return Optional.ofNullable(node)
                .map(on -> new CopyReading(index, shard, primary, on, movingTo, bytes, searchMs, writeMs, hold));
    }
}
