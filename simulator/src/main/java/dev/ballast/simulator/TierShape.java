package dev.ballast.simulator;

import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.control.TierRules;
import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The constants of a search tier. Its workers are cores.
 *
 * @param copies shard copies, which all take the same share of the writes
 * @param startMillis how long a new node is paid for before it joins
 * @param moveMillis how long a copy takes to reach another node
 * @param retries how often a client sends a refused request again, before it drops it
 */
public record TierShape(
        Storage storage,
        int zones,
        NodeShape node,
        int copies,
        long startMillis,
        long moveMillis,
        int retries,
        int minNodes)
        implements Shape {

    public static final int MAX_CORES = 200;

    static final long COPY_BYTES = Units.GB;

    /** The default of {@code indices.recovery.max_bytes_per_sec}. */
    static final long RECOVERY_BYTES_PER_SECOND = 40 * Units.MB;

    /** Handing over a copy in an object store is a flush and an open, and copies no data. */
    private static final long HAND_OVER_MILLIS = 10 * Units.SECOND;

    /** 600 copies are 12 a node at the largest size, so no node has more than 8% over its share. */
    public static final TierShape DEFAULT =
            new TierShape(Storage.REMOTE, 1, NodeShape.ofCores(4), 600, Units.MINUTE, HAND_OVER_MILLIS, 6, 2);

    public TierShape {
        Require.that(zones >= 1 && copies >= zones, "a tier needs a zone, and a shard copy in each");
        Require.that(startMillis >= 0 && moveMillis >= 0, "the start and move times must not be negative");
        Require.that(retries >= 0 && retries <= 10, "the retries must be from 0 to 10");
        Require.that(
                minNodes >= 1 && (long) Math.ceilDiv(minNodes, zones) * zones * node.cores() <= MAX_CORES,
                "the smallest tier must have a node, and at most " + MAX_CORES + " cores");
    }

    /** Also sets the time of a move, to what is usual for that storage. */
    public TierShape withStorage(Storage where) {
        long move = where == Storage.REMOTE ? HAND_OVER_MILLIS : COPY_BYTES / RECOVERY_BYTES_PER_SECOND * Units.SECOND;
        return new TierShape(where, zones, node, copies, startMillis, move, retries, minNodes);
    }

    public TierShape withZones(int count) {
        return new TierShape(storage, count, node, copies, startMillis, moveMillis, retries, minNodes);
    }

    public TierShape withNode(NodeShape each) {
        return new TierShape(storage, zones, each, copies, startMillis, moveMillis, retries, minNodes);
    }

    public TierShape withCopies(int count) {
        return new TierShape(storage, zones, node, count, startMillis, moveMillis, retries, minNodes);
    }

    public TierShape withRetries(int count) {
        return new TierShape(storage, zones, node, copies, startMillis, moveMillis, count, minNodes);
    }

    public int coresPerNode() {
        return node.cores();
    }

    /** The fewest nodes, with the same number in every zone. */
    public int leastNodes() {
        return Math.ceilDiv(minNodes, zones) * zones;
    }

    public int mostNodes() {
        return MAX_CORES / node.cores() / zones * zones;
    }

    @Override
    public Model model(String target, long time, long stepMillis, int workers, double workerRate) {
        return new TierModel(this, target, time, stepMillis, workersFor(workers) / node.cores(), workerRate);
    }

    @Override
    public int workersFor(double load) {
        long nodes = (long) (Math.ceil(load / node.cores() / zones) * zones);
        return Math.clamp(nodes, leastNodes(), mostNodes()) * node.cores();
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = new HashMap<>(
                Map.of("storage", Words.code(storage), "min_nodes", leastNodes(), "max_nodes", mostNodes()));
        if (remote()) {
            settings.put(
                    "ladder",
                    Map.of("memory_gb", List.of(node.memoryGb()), "gb_per_core", node.memoryGb() / node.cores()));
        }
        return settings;
    }

    @Override
    public TargetRules rules(Section target) {
        return TierRules.read(target);
    }

    boolean remote() {
        return storage == Storage.REMOTE;
    }
}
