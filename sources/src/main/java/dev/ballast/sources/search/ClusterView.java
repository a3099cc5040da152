package dev.ballast.sources.search;

import dev.ballast.clients.search.NodeInfo;
import dev.ballast.state.placement.DataTier;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that is freshly known of a cluster in one second.
 *
 * @param nodes the nodes that answered
 * @param warm whether the first surveys are done
 */
record ClusterView(
        long time,
        List<NodeStats> nodes,
        String zoneAttribute,
        Optional<ClusterState> state,
        Optional<ShardSurvey> shards,
        Optional<IndexFacts> indices,
        boolean warm) {

    Map<DataTier, List<NodeInfo>> tiers() {
        return DataTier.group(nodes.stream().map(NodeStats::info).toList());
    }
}
