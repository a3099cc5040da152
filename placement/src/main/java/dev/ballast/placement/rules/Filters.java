package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.NodeFilter;
import dev.ballast.placement.model.Settings;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The target passes the cluster's filters and the index's. */
final class Filters implements Rule {

    private final Layout layout;
    private final NodeFilter cluster;
    private final BitSet[] accepted;

    Filters(Layout layout) {
        this.layout = layout;
        cluster = NodeFilter.of(layout.settings());
        Map<NodeFilter, BitSet> known = new HashMap<>();
        accepted = layout.shards().indices().stream()
                .map(index -> known.computeIfAbsent(filter(index), this::acceptedBy))
                .toArray(BitSet[]::new);
    }

    @Override
    public boolean allows(int copy, int to) {
        return accepted[layout.shards().indexOf(copy)].get(to);
    }

    @Override
    public String refusal(int copy, int to) {
        DataNode target = layout.node(to);
        return target.name() + " is ruled out by "
                + cluster.objection(target)
                        .or(() -> filter(layout.shards().index(copy)).objection(target))
                        .orElseThrow();
    }

    private BitSet acceptedBy(NodeFilter filter) {
        BitSet nodes = new BitSet();
        for (int node = 0; node < layout.nodeCount(); node++) {
            nodes.set(node, filter.accepts(layout.node(node)) && cluster.accepts(layout.node(node)));
        }
        return nodes;
    }

    private static NodeFilter filter(IndexInfo index) {
        return NodeFilter.of(Settings.ofIndex(index.settings()));
    }
}
