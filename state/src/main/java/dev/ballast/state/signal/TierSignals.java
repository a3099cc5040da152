package dev.ballast.state.signal;

import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.state.sample.Shortfall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one tier.
 *
 * @param nodes sorted by name
 * @param sizeSince when the present size was first seen
 * @param grownAt when the tier was last seen to grow, or 0
 * @param lastLayout outlasts samples without one, as an overloaded cluster is slow to list its shards
 * @param shortfall the last time that no plan could fit the tier
 * @param links absent until a linked target has been heard
 */
public record TierSignals(
        @Nullable ClusterSample cluster,
        List<NodeSignals> nodes,
        @Nullable Fault fault,
        long sizeSince,
        long grownAt,
        @Nullable ShardLayout lastLayout,
        @Nullable Shortfall shortfall,
        @Nullable Links links) {

    public static final TierSignals EMPTY = new TierSignals(null, List.of(), null, 0, 0, null, null, null);

    public TierSignals with(Links heard) {
        return new TierSignals(cluster, nodes, fault, sizeSince, grownAt, lastLayout, shortfall, heard);
    }
}
