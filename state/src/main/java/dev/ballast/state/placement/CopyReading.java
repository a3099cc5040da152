package dev.ballast.state.placement;

import dev.ballast.state.Require;
import org.jspecify.annotations.Nullable;

/**
 * One assigned copy in a {@link Survey}. A figure is absent where the cluster did not give it.
 *
 * @param searchMs query and fetch time since the copy started on this node
 * @param writeMs indexing time since then
 * @param hold why it cannot be moved now, as a clause: it is recovering, or being snapshotted
 */
public record CopyReading(
        String index,
        int shard,
        boolean primary,
        String node,
        @Nullable String movingTo,
        @Nullable Long bytes,
        @Nullable Long searchMs,
        @Nullable Long writeMs,
        @Nullable String hold) {
    public CopyReading {
        Require.name("index", index);
        Require.name("node", node);
        Require.upTo("shard", shard, Integer.MAX_VALUE);
        Require.upTo("bytes", bytes, Copy.MAX_BYTES);
        Require.counter("search_ms", searchMs);
        Require.counter("write_ms", writeMs);
    }
}
