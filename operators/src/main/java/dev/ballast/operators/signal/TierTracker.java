package dev.ballast.operators.signal;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.state.sample.Shortfall;
import dev.ballast.state.signal.NodeSignals;
import dev.ballast.state.signal.TierSignals;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Folds one tick's samples into a tier's signals. A sample no newer than the last of its kind is a duplicate. */
final class TierTracker {
    /** A node that the tier no longer lists is forgotten after this. */
    private static final long UNLISTED_MILLIS = 30 * Units.SECOND;

    private final Map<String, NodeSignals> nodes = new TreeMap<>();
    private @Nullable ClusterSample cluster;
    private @Nullable Fault fault;
    private @Nullable ShardLayout layout;
    private @Nullable Shortfall shortfall;
    private long sizeSince;
    private long grownAt;

    private TierTracker(TierSignals before) {
        before.nodes().forEach(node -> nodes.put(node.name(), node));
        cluster = before.cluster();
        fault = before.fault();
        layout = before.lastLayout();
        shortfall = before.shortfall();
        sizeSince = before.sizeSince();
        grownAt = before.grownAt();
    }

    static TierSignals advance(TierSignals before, List<Envelope> inTimeOrder, List<Envelope> feedback, long tick) {
        TierTracker tracker = new TierTracker(before);
        inTimeOrder.forEach(envelope -> tracker.add(envelope.sample()));
        feedback.stream().map(Envelope::shortfall).filter(Objects::nonNull).forEach(last -> tracker.shortfall = last);
        return new TierSignals(
                tracker.cluster,
                tracker.kept(tick),
                tracker.fault,
                tracker.sizeSince,
                tracker.grownAt,
                tracker.layout,
                tracker.shortfall,
                before.links());
    }

    private void add(Sample sample) {
        if (sample instanceof NodeSample node) {
            nodes.put(node.node(), NodeTracker.advance(nodes.get(node.node()), node));
        } else if (sample instanceof ClusterSample next && (cluster == null || next.time() > cluster.time())) {
            if (cluster == null || !cluster.size().matches(next.size())) {
                sizeSince = next.time();
                grownAt = cluster != null && next.size().exceeds(cluster.size()) ? next.time() : grownAt;
            }
            cluster = next;
            layout = next.shardLayout() == null ? layout : next.shardLayout();
        } else if (sample instanceof Fault next && (fault == null || next.time() > fault.time())) {
            fault = next;
        }
    }

    private List<NodeSignals> kept(long tick) {
        Set<String> listed = cluster == null ? Set.of() : new HashSet<>(cluster.nodes());
        List<NodeSignals> kept = new ArrayList<>();
        int unlisted = 0;
        for (NodeSignals node : nodes.values()) {
            if (listed.contains(node.name())
                    || (tick - node.last().time() <= UNLISTED_MILLIS && unlisted++ < ClusterSample.MAX_NODES)) {
                kept.add(node);
            }
        }
        return kept;
    }
}
