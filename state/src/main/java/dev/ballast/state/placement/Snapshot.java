package dev.ballast.state.placement;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.Require;
import java.util.List;
import java.util.Map;

/**
 * A cluster at one moment: all that a plan is made from.
 *
 * @param settings the cluster's settings under their own flat names; one that is absent has its default
 * @param indices those with settings of their own
 */
public record Snapshot(Map<String, String> settings, List<DataNode> nodes, List<Copy> shards, List<IndexInfo> indices) {
    public static final int MAX_NODES = 10_000;
    public static final int MAX_COPIES = 1_000_000;

    public Snapshot {
        Require.present("nodes", nodes);
        Require.present("shards", shards);
        Require.that(nodes.size() <= MAX_NODES, "nodes lists over " + MAX_NODES + " nodes");
        Require.that(shards.size() <= MAX_COPIES, "shards lists over " + MAX_COPIES + " copies");
        settings = requireNonNullElse(settings, Map.of());
        indices = requireNonNullElse(indices, List.of());
    }

    public Snapshot withShards(List<Copy> others) {
        return new Snapshot(settings, nodes, others, indices);
    }
}
