package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import java.util.List;

/**
 * Sizing tells placement which nodes to empty. It says so at every tick until they have gone or are to stay.
 *
 * @param target the cluster's shards
 */
public record Departure(String target, @IsoTime long time, List<String> nodes) implements Sample {
    public Departure {
        Require.name("target", target);
        Require.names("nodes", nodes, ClusterSample.MAX_NODES);
    }
}
