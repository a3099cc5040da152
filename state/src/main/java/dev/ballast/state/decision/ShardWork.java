package dev.ballast.state.decision;

import dev.ballast.state.Require;
import dev.ballast.state.placement.EarlyIndex;
import dev.ballast.state.placement.Transfer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an action does to a cluster's shards.
 *
 * @param moving the most copies that it expects to find on the move already
 * @param index the one to create
 */
public record ShardWork(
        List<Transfer> moves, int moving, @Nullable EarlyIndex index) {
    public ShardWork {
        Require.present("moves", moves);
        Require.filled("moves", moves);
    }
}
