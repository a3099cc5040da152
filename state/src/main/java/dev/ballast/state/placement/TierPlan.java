package dev.ballast.state.placement;

import dev.ballast.state.Require;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a plan does for one set of nodes that is balanced on its own.
 *
 * @param name the data tier, and the attribute values by which index filters set these nodes apart
 * @param tier absent for frozen nodes
 * @param optimal whether the bound or the exact solver proves that no plan of this many moves has a lower heat peak
 * @param obstacles why the goal is out of reach; empty if it is reached
 */
public record TierPlan(
        String name,
        @Nullable DataTier tier,
        Peaks before,
        Peaks after,
        double heatBound,
        boolean optimal,
        List<Obstacle> obstacles) {
    public TierPlan {
        Require.name("name", name);
        Require.present("before", before);
        Require.present("after", after);
        Require.present("obstacles", obstacles);
    }
}
