package dev.ballast.sources.search;

import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.ShardLayout;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The shard copies of one tier, summed up for its cluster sample. */
final class TierShards {
    private static final long DEFAULT_RECOVERY_BYTES = 40 * Units.MB;

    private final int indices;
    private final Map<String, Integer> openByIndex = new HashMap<>();
    private final Map<String, Integer> leavingByNode = new HashMap<>();
    private final IndexFacts facts;
    private int openInCluster;
    private int written;
    private int mostCopies;
    private int moving;

    TierShards(Set<String> nodes, ShardSurvey survey, IndexFacts facts) {
        this.facts = facts;
        Set<String> allIndices = new HashSet<>();
        Map<String, Integer> copiesByShard = new HashMap<>();
        Set<String> writtenShards = new HashSet<>();
        for (ShardCopy copy : survey.copies()) {
            allIndices.add(copy.index());
            openInCluster += facts.closed(copy.index()) ? 0 : 1;
            if (copy.node() != null && copy.movingTo() != null) {
                leavingByNode.merge(copy.node(), 1, Integer::sum);
            }
            if (!copy.touches(nodes)) {
                continue;
            }
            String shard = copy.index() + "/" + copy.shard();
            int copies = copiesByShard.merge(shard, 1, Integer::sum);
            mostCopies = Math.max(mostCopies, facts.autoExpands(copy.index()) ? 1 : copies);
            moving += copy.started() ? 0 : 1;
            openByIndex.merge(copy.index(), facts.closed(copy.index()) ? 0 : 1, Integer::sum);
            if (survey.written(copy)) {
                writtenShards.add(shard);
            }
        }
        // Every copy of a written shard does the same work, one that has only just arrived too.
        writtenShards.forEach(shard -> written += copiesByShard.getOrDefault(shard, 0));
        indices = allIndices.size();
    }

    /** The cluster's indices: every node holds the metadata of all. */
    int indices() {
        return indices;
    }

    int openCopies() {
        return openByIndex.values().stream().mapToInt(Integer::intValue).sum();
    }

    int copiesLeaving(List<String> nodes) {
        return nodes.stream()
                .mapToInt(node -> leavingByNode.getOrDefault(node, 0))
                .sum();
    }

    ShardLayout layout(ClusterSettings settings, long smallestDiskBytes, int otherDataNodes) {
        // The first limit is on the whole cluster, so this tier's nodes also carry the allowance for other tiers.
        int nodes = Math.max(
                nodesFor(openInCluster, Integer.parseInt(settings.text("cluster.max_shards_per_node", "-1")))
                        - otherDataNodes,
                nodesFor(
                        openCopies(),
                        Integer.parseInt(settings.text("cluster.routing.allocation.total_shards_per_node", "-1"))));
        for (Map.Entry<String, Integer> index : openByIndex.entrySet()) {
            nodes = Math.max(nodes, nodesFor(index.getValue(), facts.shardsPerNode(index.getKey())));
        }
        long recovery = Units.bytes(settings.text("indices.recovery.max_bytes_per_sec", ""))
                .orElse(DEFAULT_RECOVERY_BYTES);
        return new ShardLayout(written, mostCopies, nodes, moving, watermark(settings, smallestDiskBytes), recovery);
    }

    private static int nodesFor(int copies, int limit) {
        return limit <= 0 ? 0 : (copies + limit - 1) / limit;
    }

    private static double watermark(ClusterSettings settings, long diskBytes) {
        if (!Boolean.parseBoolean(settings.text("cluster.routing.allocation.disk.threshold_enabled", "true"))) {
            return 1;
        }
        return Units.watermark(settings.text("cluster.routing.allocation.disk.watermark.low", "85%"), diskBytes);
    }
}
