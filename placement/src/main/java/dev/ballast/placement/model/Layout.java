package dev.ballast.placement.model;

import dev.ballast.state.Require;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where every copy is. Nodes and copies are numbered as the snapshot lists them. A copy that is under way is on its
 * target, and also takes disk space on its source. Moves are not checked here, and one thread at a time may use it.
 */
public final class Layout {
    public static final int NOWHERE = -1;

    private static final List<Load> LOADS = List.of(Load.values());
    private static final int WIDTH = LOADS.size();

    private final Snapshot snapshot;
    private final DataNode[] nodes;
    private final Copy[] copies;
    private final Map<String, Integer> nodeNumbers = new HashMap<>();
    private final Shards shards;
    private final Buckets held;
    private final int[] home;
    private final int[] place;
    private final int[] source;
    private final double[] weights;
    private final double[] loads;
    private final long[] unlistedBytes;

    private Layout(Snapshot snapshot) {
        this.snapshot = snapshot;
        nodes = snapshot.nodes().toArray(DataNode[]::new);
        copies = snapshot.shards().toArray(Copy[]::new);
        shards = new Shards(snapshot);
        held = new Buckets(nodes.length, copies.length);
        home = new int[copies.length];
        place = new int[copies.length];
        source = new int[copies.length];
        weights = new double[copies.length * WIDTH];
        loads = new double[nodes.length * WIDTH];
        unlistedBytes = new long[nodes.length];
    }

    /** Throws {@link IllegalArgumentException}, with a sentence for the user, if the snapshot contradicts itself. */
    public static Layout of(Snapshot snapshot) {
        Layout layout = new Layout(snapshot);
        for (int node = 0; node < layout.nodeCount(); node++) {
            layout.addNode(node);
        }
        for (int copy = 0; copy < layout.copyCount(); copy++) {
            layout.addCopy(copy);
        }
        return layout;
    }

    /** What it was made from, without the moves since. */
    public Snapshot snapshot() {
        return snapshot;
    }

    public Settings settings() {
        return Settings.ofCluster(snapshot.settings());
    }

    public Shards shards() {
        return shards;
    }

    public int nodeCount() {
        return nodes.length;
    }

    public int copyCount() {
        return copies.length;
    }

    public DataNode node(int node) {
        return nodes[node];
    }

    /** The copy as the snapshot has it. {@link #nodeOf} says where it is now. */
    public Copy copy(int copy) {
        return copies[copy];
    }

    /** The number of a node, or {@link #NOWHERE}. */
    public int nodeNamed(String name) {
        return nodeNumbers.getOrDefault(name, NOWHERE);
    }

    public int nodeOf(int copy) {
        return place[copy];
    }

    /** Where a copy was before any move was applied. */
    public int home(int copy) {
        return home[copy];
    }

    public boolean moved(int copy) {
        return place[copy] != home[copy];
    }

    /** The node that a copy under way has yet to leave, or {@link #NOWHERE}. */
    public int source(int copy) {
        return source[copy];
    }

    public boolean leaving(int node) {
        return nodes[node].stage() == DataNode.Stage.LEAVING;
    }

    public boolean filling(int node) {
        return nodes[node].stage() == DataNode.Stage.FILLING;
    }

    public int count(int node) {
        return held.size(node);
    }

    /** One of a node's copies, from 0 to its count. A move changes their order. */
    public int copyAt(int node, int position) {
        return held.get(node, position);
    }

    public int[] copiesOn(int node) {
        return held.toArray(node);
    }

    public double weight(Load load, int copy) {
        return weights[copy * WIDTH + load.slot()];
    }

    public double load(Load load, int node) {
        return loads[node * WIDTH + load.slot()];
    }

    /** Heat a core, the share of the disk that copies take, or the count. */
    public double use(Load load, int node) {
        return load(load, node) / load.capacity(nodes[node]);
    }

    /** What counts against the watermarks: the node's copies, those on their way out, and other files. */
    public double usedBytes(int node) {
        return load(Load.DISK, node) + (double) unlistedBytes[node];
    }

    /** Applies a move as if it had ended. */
    public void move(int copy, int to) {
        int from = place[copy];
        if (from != to) {
            held.remove(from, copy);
            for (int i = 0; i < WIDTH; i++) {
                loads[from * WIDTH + i] -= weights[copy * WIDTH + i];
            }
            put(copy, to);
        }
    }

    /** Takes back a {@link #move}. */
    public void undo(int copy) {
        move(copy, home[copy]);
    }

    /** Applies a move as if it had only begun, so that the copy stays on its source's disk. This cannot be undone. */
    public void begin(int copy, int to) {
        source[copy] = place[copy];
        unlistedBytes[place[copy]] += copies[copy].bytes();
        move(copy, to);
    }

    /** Empty if the source does not hold that shard now, or the target is unknown. */
    public Optional<Move> find(Relocation relocation) {
        int from = nodeNamed(relocation.from());
        int to = nodeNamed(relocation.to());
        return Arrays.stream(shards.copiesOf(relocation.index(), relocation.shard()))
                .filter(copy -> from != NOWHERE && to != NOWHERE && (place[copy] == from || source[copy] == from))
                .mapToObj(copy -> new Move(copy, to))
                .findFirst();
    }

    /** A move by name, from the copy's home. */
    public Relocation relocation(Move move) {
        Copy copy = copies[move.copy()];
        return new Relocation(copy.index(), copy.shard(), nodes[home[move.copy()]].name(), nodes[move.to()].name());
    }

    /** A copy's shard as sentences name it. */
    public String label(int copy) {
        return copies[copy].index() + "[" + copies[copy].shard() + "]";
    }

    private void addNode(int node) {
        Require.present("an entry of nodes", nodes[node]);
        String name = nodes[node].name();
        Require.that(nodeNumbers.put(name, node) == null, "two nodes are named " + name);
        unlistedBytes[node] = nodes[node].otherBytes();
    }

    private void addCopy(int copy) {
        for (Load load : LOADS) {
            weights[copy * WIDTH + load.slot()] = load.of(copies[copy]);
        }
        source[copy] = NOWHERE;
        put(copy, known(copy, "is on", copies[copy].node()));
        String target = copies[copy].movingTo();
        if (target != null) {
            begin(copy, known(copy, "is moving to", target));
        }
        home[copy] = place[copy];
        for (int sibling : shards.siblings(copy)) {
            if (sibling < copy && home[sibling] == home[copy]) {
                throw new IllegalArgumentException(nodes[home[copy]].name() + " holds two copies of " + label(copy));
            }
        }
    }

    private int known(int copy, String verb, String name) {
        int node = nodeNamed(name);
        if (node == NOWHERE) {
            throw new IllegalArgumentException(
                    label(copy) + " " + verb + " " + name + ", which is not among the nodes");
        }
        return node;
    }

    private void put(int copy, int node) {
        place[copy] = node;
        held.add(node, copy);
        for (int i = 0; i < WIDTH; i++) {
            loads[node * WIDTH + i] += weights[copy * WIDTH + i];
        }
    }
}
