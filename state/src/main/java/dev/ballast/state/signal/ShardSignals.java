package dev.ballast.state.signal;

import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.sample.ShardStatus;
import org.jspecify.annotations.Nullable;

/**
 * What one tick brings of a cluster's shards.
 *
 * @param heat present only at the tick that completes a survey
 */
public record ShardSignals(
        @Nullable ShardStatus status, @Nullable Heat heat) {
    /**
     * A survey with its heat smoothed, and predicted for indices that are new or yet to be written.
     *
     * @param time when the copies were listed
     * @param warm whether there is enough history to tell a burst from a lasting load
     */
    public record Heat(long time, boolean warm, Snapshot snapshot) {}
}
