package dev.ballast.placement;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.rules.CountBand;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Builds small snapshots. A node has one core and 1,000 bytes of disk, and a copy has no bytes, unless a test says so. */
public final class Cluster {
    private final Map<String, String> settings = new HashMap<>();
    private final List<DataNode> nodes = new ArrayList<>();
    private final List<Copy> copies = new ArrayList<>();
    private final List<IndexInfo> indices = new ArrayList<>();

    public static Cluster of(String... names) {
        Cluster cluster = new Cluster();
        Arrays.stream(names).forEach(name -> cluster.node(name, Map.of()));
        return cluster;
    }

    public Cluster node(String name, Map<String, String> attributes) {
        return node(DataNode.of(name, 1, 1000, attributes));
    }

    public Cluster node(DataNode node) {
        nodes.add(node);
        return this;
    }

    /** One node for each name; its first letter is its zone. */
    public static Cluster zoned(String... names) {
        Cluster cluster = new Cluster().set("awareness.attributes", "zone");
        Arrays.stream(names).forEach(name -> cluster.node(name, Map.of("zone", name.substring(0, 1))));
        return cluster;
    }

    /** The nodes that are outside their band of shard counts. */
    public static long miscounted(Snapshot snapshot) {
        CountBand band = Rules.of(Layout.of(snapshot)).band();
        return IntStream.range(0, snapshot.nodes().size())
                .filter(node -> band.miss(node) > 0)
                .count();
    }

    public Cluster stage(String name, DataNode.Stage stage) {
        nodes.replaceAll(node -> node.name().equals(name) ? node.in(stage) : node);
        return this;
    }

    public Cluster set(String key, String value) {
        settings.put("cluster.routing.allocation." + key, value);
        return this;
    }

    public Cluster index(IndexInfo index) {
        indices.add(index);
        return this;
    }

    public Cluster index(String name, String key, String value) {
        return index(new IndexInfo(name, Map.of("index.routing." + key, value), false, null));
    }

    public Cluster copy(Copy copy) {
        copies.add(copy);
        return this;
    }

    /** Adds the index's next shard, with this search heat on each copy. The first node has the primary. */
    public Cluster shard(String index, double heat, long bytes, String... on) {
        return add(index, bytes, copy -> copy.withHeat(heat, 0), on);
    }

    /** Adds a pinned shard with this write heat. */
    public Cluster written(String index, double heat, long bytes, String... on) {
        return add(index, bytes, copy -> copy.withHeat(0, heat).withPin(true), on);
    }

    public Cluster shards(int count, String index, double heat, long bytes, String... on) {
        IntStream.range(0, count).forEach(i -> shard(index, heat, bytes, on));
        return this;
    }

    public Snapshot snapshot() {
        return new Snapshot(Map.copyOf(settings), List.copyOf(nodes), List.copyOf(copies), List.copyOf(indices));
    }

    private Cluster add(String index, long bytes, UnaryOperator<Copy> finish, String... on) {
        int shard = (int) copies.stream()
                .filter(copy -> copy.index().equals(index) && copy.primary())
                .count();
        for (int i = 0; i < on.length; i++) {
            copies.add(finish.apply(Copy.of(index, shard, i == 0, on[i], bytes)));
        }
        return this;
    }
}
