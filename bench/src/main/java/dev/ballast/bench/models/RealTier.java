package dev.ballast.bench.models;

import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.simulator.NodeShape;
import dev.ballast.simulator.TierShape;
import dev.ballast.state.config.Units;
import dev.ballast.testbed.PacedLoad;
import dev.ballast.testbed.SearchCluster;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Elasticsearch data nodes with one write thread each, behind a master that coordinates the bulks. The tier grows when
 * a second node is started, and the cluster's own balancer moves half the shards to it.
 */
final class RealTier implements Subject {
    private static final int SHARDS = 8;
    private static final List<Duration> WAITS =
            List.of(Duration.ofSeconds(2), Duration.ofSeconds(4), Duration.ofSeconds(8));
    private static final Duration WARM_UP = Duration.ofSeconds(15);
    private static final Duration CALIBRATION = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofMillis(100);
    private static final String POOLS = "/_nodes/data:true/stats/thread_pool?filter_path=nodes.*.thread_pool.write";
    private static final String NEW_NODE = "data-1";

    /** What makes a node refuse. Both are set low, so that the course reaches them. */
    enum Limit {
        QUEUE(100, 50 * Units.MB),
        PRESSURE(10_000, 1500 * Units.KB);

        private final int queueSize;
        private final long pressureBytes;

        Limit(int queueSize, long pressureBytes) {
            this.queueSize = queueSize;
            this.pressureBytes = pressureBytes;
        }

        private Map<String, String> settings() {
            return Map.of(
                    "node.roles",
                    "data",
                    "thread_pool.write.size",
                    "1",
                    "thread_pool.write.queue_size",
                    Integer.toString(queueSize),
                    "indexing_pressure.memory.limit",
                    pressureBytes + "b");
        }

        /** The model's limit is a tenth of a heap that is half the memory. */
        private NodeShape node(double bulksPerSecond) {
            double memoryGb = 20.0 * pressureBytes / Units.GB;
            long disk = NodeShape.ofCores(1).diskBytesPerSecond();
            return new NodeShape(1, memoryGb, queueSize, Units.SECOND / bulksPerSecond, PacedLoad.bulkBytes(), disk);
        }
    }

    private final SearchCluster cluster;
    private final PacedLoad load;
    private final Limit limit;
    private final double rate;
    private long rejected;
    private long grownAt;
    private long joinedAt;
    private long balancedAt;

    private RealTier(SearchCluster cluster, PacedLoad load, Limit limit) {
        this.cluster = cluster;
        this.load = load;
        this.limit = limit;
        load.saturate(WARM_UP);
        this.rate = load.saturate(CALIBRATION);
    }

    static Comparison compare(Limit limit) throws InterruptedException {
        try (SearchCluster cluster = SearchCluster.paced()) {
            cluster.launchNode("master", Map.of("node.roles", "master"));
            cluster.launchNode("data-0", limit.settings());
            cluster.awaitNodes(2);
            try (PacedLoad load = new PacedLoad(cluster, SHARDS, WAITS)) {
                return new RealTier(cluster, load, limit).run();
            }
        }
    }

    private Comparison run() throws InterruptedException {
        List<Reading> real = Course.run(this);
        if (balancedAt == 0) {
            throw new IllegalStateException("The new node did not get its shards before the course ended");
        }
        long fillMillis = balancedAt - joinedAt;
        TierShape shape = new TierShape(
                Storage.LOCAL,
                1,
                limit.node(rate),
                SHARDS,
                joinedAt - grownAt,
                fillMillis / (SHARDS / 2),
                WAITS.size(),
                1);
        return new Comparison(real, Course.run(new Modelled(shape, rate)), rate, shape.startMillis(), fillMillis);
    }

    @Override
    public Reading step(double multiple, Instant end) throws InterruptedException {
        load.setRate(multiple * rate);
        double queue;
        double active = 0;
        int polls = 0;
        do {
            Thread.sleep(POLL);
            JsonNode pools = cluster.request("GET", POOLS, null);
            queue = sum(pools, "queue");
            active += sum(pools, "active");
            polls++;
            followGrowth(pools.path("nodes").size(), polls);
        } while (Instant.now().isBefore(end));
        long before = rejected;
        rejected = load.rejected();
        return new Reading(queue, 0, active / polls, (double) (rejected - before));
    }

    @Override
    public void grow() {
        grownAt = System.currentTimeMillis();
        cluster.launchNode(NEW_NODE, limit.settings());
    }

    private void followGrowth(int nodes, int polls) {
        if (nodes > 1 && joinedAt == 0) {
            joinedAt = System.currentTimeMillis();
        }
        if (joinedAt != 0 && balancedAt == 0 && polls % 5 == 0 && balanced()) {
            balancedAt = System.currentTimeMillis();
        }
    }

    private boolean balanced() {
        return cluster.request("GET", "/_cat/shards?format=json&h=node", null).findValuesAsString("node").stream()
                        .filter(NEW_NODE::equals)
                        .count()
                >= SHARDS / 2;
    }

    private static int sum(JsonNode pools, String field) {
        return pools.findValues(field).stream().mapToInt(JsonNode::asInt).sum();
    }
}
