package dev.ballast.state.placement;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.ballast.state.Require;
import org.jspecify.annotations.Nullable;

/**
 * One assigned copy of a shard. Heat is busy threads.
 *
 * @param pinned stays put, except to go to a filling node or off a leaving one
 * @param movingTo where it is going; it counts there for balance, on both nodes for disk, and cannot be moved again
 * @param hold why it must not move at all, as a clause
 * @param cameFrom a node that it has lately left, and must not go back to
 */
public record Copy(
        String index,
        int shard,
        boolean primary,
        String node,
        long bytes,
        @JsonSetter(nulls = Nulls.AS_EMPTY) double searchHeat,
        @JsonSetter(nulls = Nulls.AS_EMPTY) double writeHeat,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean pinned,
        @Nullable String movingTo,
        @Nullable String hold,
        @Nullable String cameFrom) {
    public static final double MAX_BYTES = 1e15;
    public static final double MAX_HEAT = 1e6;

    public Copy {
        Require.name("index", index);
        Require.name("node", node);
        Require.upTo("shard", shard, Integer.MAX_VALUE);
        Require.upTo("bytes", bytes, MAX_BYTES);
        Require.upTo("search_heat", searchHeat, MAX_HEAT);
        Require.upTo("write_heat", writeHeat, MAX_HEAT);
    }

    /** A copy with no heat that is free to move. */
    public static Copy of(String index, int shard, boolean primary, String node, long bytes) {
        return new Copy(index, shard, primary, node, bytes, 0, 0, false, null, null, null);
    }

    public double heat() {
        return searchHeat + writeHeat;
    }

    public Copy withHeat(double search, double write) {
        return new Copy(index, shard, primary, node, bytes, search, write, pinned, movingTo, hold, cameFrom);
    }

    public Copy withPin(boolean pin) {
        return new Copy(index, shard, primary, node, bytes, searchHeat, writeHeat, pin, movingTo, hold, cameFrom);
    }

    public Copy on(String other) {
        return new Copy(index, shard, primary, other, bytes, searchHeat, writeHeat, pinned, null, hold, cameFrom);
    }
}
