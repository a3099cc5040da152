package dev.ballast.state.signal;

import org.jspecify.annotations.Nullable;

/**
 * What is remembered of one copy between surveys.
 *
 * @param bytes its last known size
 */
public record CopyHeat(
        String index, int shard, String node, @Nullable Long bytes, BusyTime search, BusyTime write) {}
