package dev.ballast.simulator;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Pools;
import dev.ballast.state.sample.Vitals;

/** One node of a tier: its write pool, the shard copies that it holds, and those on their way. */
final class NodeModel {
    private static final double IDLE_CORES = 0.3;
    private static final long DISK_BYTES = 1000 * Units.GB;

    final String name;
    final int zone;
    final long readyAt;
    final WritePool pool;

    /** Those that are leaving take their writes here until they have arrived. */
    int copies;

    int arriving;
    int leaving;

    /** Whether it is to be emptied. */
    boolean shunned;

    private final TierShape shape;
    private final long stepMillis;
    private final String zoneName;
    private double cpuMillis;

    NodeModel(TierShape shape, long stepMillis, int ordinal, long readyAt) {
        this.shape = shape;
        this.stepMillis = stepMillis;
        this.name = "es-" + ordinal;
        this.zone = ordinal % shape.zones();
        this.zoneName = "zone-" + zone;
        this.readyAt = readyAt;
        this.pool = new WritePool(shape.node(), stepMillis);
    }

    boolean holdsData() {
        return copies + arriving > 0;
    }

    /** The copies that it will hold when the moves under way have ended. */
    int due() {
        return copies + arriving - leaving;
    }

    /** Passes one step in which these requests arrive, and returns the 429s. */
    double work(double requests) {
        double before = pool.completed();
        double recovered = shape.remote() || arriving == 0
                ? 0
                : (double) TierShape.RECOVERY_BYTES_PER_SECOND * stepMillis / Units.SECOND;
        double refused = pool.work(requests, recovered);
        double indexing = (pool.completed() - before) * shape.node().taskMillis();
        cpuMillis += Math.min((double) shape.node().cores() * stepMillis, indexing + IDLE_CORES * stepMillis);
        return refused;
    }

    NodeSample sample(String target, long time) {
        long heap = shape.node().heapBytes();
        long bytes = shape.remote() ? 0 : copies * TierShape.COPY_BYTES;
        Vitals vitals = new Vitals(
                zoneName,
                false,
                shape.node().cores(),
                (long) cpuMillis,
                heap,
                heap / 8,
                DISK_BYTES,
                Math.max(0, DISK_BYTES - bytes),
                copies + arriving,
                bytes);
        return new NodeSample(target, time, name, new Pools(pool.pool(), null, null), pool.pushBack(), vitals);
    }
}
