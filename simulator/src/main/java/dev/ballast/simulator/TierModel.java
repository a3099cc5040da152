package dev.ballast.simulator;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Exclusions;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A search tier. Writes follow the shard copies, so a new node helps only as copies reach it. It gives the samples that
 * a collector would, and takes the actions that a Kubernetes resource and its cluster would.
 */
final class TierModel implements Model {
    private static final int INDICES = 12;
    private static final ShardHealth GREEN = new ShardHealth(ShardHealth.Status.GREEN, true);

    private final TierShape shape;
    private final String target;
    private final long stepMillis;
    private final double workerRate;
    private final Balancer balancer;
    private final Clients clients;

    /** Those that are paid for: the declared ones, and then any that are being emptied. */
    private final List<NodeModel> nodes = new ArrayList<>();

    private final Set<String> excluded = new TreeSet<>();
    private List<NodeModel> running = List.of();
    private Facts facts;
    private int declared;
    private long time;
    private long generation = 1;
    private double completedByGone;
    private Row row;

    /** The parts of a cluster sample that stay the same between changes. */
    private record Facts(List<String> names, ShardLayout layout, ManagedBy resource, Exclusions exclusions) {}

    TierModel(TierShape shape, String target, long time, long stepMillis, int count, double workerRate) {
        this.shape = shape;
        this.target = target;
        this.time = time;
        this.stepMillis = stepMillis;
        this.workerRate = workerRate;
        this.balancer = new Balancer(shape);
        this.clients = new Clients(shape.retries(), stepMillis);
        declare(count, time);
        balancer.deal(nodes);
        rebalance(time);
        this.row = new Row(time, 0, cores(), 0, 0, 0);
    }

    @Override
    public long time() {
        return time;
    }

    @Override
    public double workerRate() {
        return workerRate;
    }

    @Override
    public Row row() {
        return row;
    }

    @Override
    public Requests requests() {
        return clients.requests(
                completedByGone
                        + nodes.stream()
                                .mapToDouble(node -> node.pool.completed())
                                .sum(),
                nodes.stream().mapToDouble(node -> node.pool.queue()).sum());
    }

    @Override
    public List<Sample> step(double demand) {
        long from = time;
        time += stepMillis;
        // The requests in a step that stand for one record a second.
        double unit = stepMillis / shape.node().taskMillis() / workerRate;
        double perCopy = clients.send(demand * unit) / shape.copies();
        double refused = 0;
        double waitMillis = 0;
        double roomPerCopy = Double.POSITIVE_INFINITY;
        List<Sample> samples = new ArrayList<>(running.size() + 1);
        samples.add(cluster());
        for (NodeModel node : running) {
            refused += node.work(perCopy * node.copies);
            waitMillis = Math.max(waitMillis, node.pool.waitMillis());
            roomPerCopy = Math.min(roomPerCopy, node.pool.room() / node.copies);
            samples.add(node.sample(target, time));
        }
        clients.refused(refused);
        double delaySeconds = (waitMillis + clients.oldestMillis()) / Units.SECOND;
        row = new Row(from, demand, cores(), roomPerCopy * shape.copies() / unit, delaySeconds, refused);
        catchUp();
        return samples;
    }

    @Override
    public String apply(Action action) {
        String done = carryOut(action);
        rebalance(time);
        catchUp();
        return done;
    }

    private String carryOut(Action action) {
        return switch (action.kind()) {
            case EXCLUDE -> {
                excluded.addAll(action.nodes());
                yield "Excluded " + Words.names(action.nodes()) + " from the simulated tier.";
            }
            case INCLUDE -> {
                action.nodes().forEach(excluded::remove);
                yield "Cleared the exclusion of " + Words.names(action.nodes()) + ".";
            }
            case RESIZE -> resize(action);
            default -> throw new IllegalArgumentException("The simulated tier has no shards to place.");
        };
    }

    /**
     * Nodes that are no longer declared are emptied first, as under ECK. Ballast is told that a local tier does not do
     * that, so it is an error for it to remove data. Its actions are those that expect a generation.
     */
    private String resize(Action action) {
        int count = Math.clamp(action.to().count(), shape.leastNodes(), shape.mostNodes());
        if (!shape.remote()
                && action.generation() != null
                && nodes.stream().skip(count).anyMatch(NodeModel::holdsData)) {
            throw new IllegalStateException("a node would be removed with data on it");
        }
        declare(count, time + shape.startMillis());
        generation++;
        return "Resized the simulated tier to " + new Size(count, shape.node().memoryGb()) + ".";
    }

    private void declare(int count, long readyAt) {
        declared = count;
        while (nodes.size() < count) {
            nodes.add(new NodeModel(shape, stepMillis, nodes.size(), readyAt));
        }
    }

    /** Lets nodes join and copies land at their own times, so that a run of short moves is not stretched to whole steps. */
    private void catchUp() {
        for (long next = nextEvent(); next <= time; next = nextEvent()) {
            balancer.land(next);
            rebalance(next);
        }
    }

    private long nextEvent() {
        long joinsAt = running.size() < nodes.size() ? nodes.get(running.size()).readyAt : Long.MAX_VALUE;
        return Math.min(joinsAt, balancer.nextLanding());
    }

    private void rebalance(long now) {
        List<NodeModel> surplus = nodes.subList(declared, nodes.size());
        if (surplus.stream().noneMatch(NodeModel::holdsData)) {
            surplus.forEach(node -> completedByGone += node.pool.completed());
            surplus.clear();
        }
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).shunned = i >= declared || excluded.contains(nodes.get(i).name);
        }
        running = nodes.stream().filter(node -> node.readyAt <= now).toList();
        balancer.start(running, now);
        facts = facts();
    }

    private int cores() {
        return nodes.size() * shape.node().cores();
    }

    private Facts facts() {
        List<String> names = nodes.stream().map(node -> node.name).toList();
        int leaving = nodes.stream()
                .filter(node -> excluded.contains(node.name))
                .mapToInt(node -> node.leaving)
                .sum();
        boolean settled = running.size() == declared && nodes.size() == declared;
        return new Facts(
                List.copyOf(names.subList(0, declared)),
                new ShardLayout(
                        shape.copies(),
                        Math.min(2, shape.leastNodes()),
                        1,
                        balancer.moving(),
                        0.85,
                        TierShape.RECOVERY_BYTES_PER_SECOND),
                new ManagedBy(generation, 1, settled, shape.remote(), false),
                new Exclusions(
                        List.copyOf(excluded),
                        excluded.stream().filter(node -> !names.contains(node)).toList(),
                        List.of(),
                        leaving,
                        null));
    }

    private ClusterSample cluster() {
        return new ClusterSample(
                target,
                time,
                facts.names(),
                shape.node().memoryGb(),
                INDICES,
                shape.copies(),
                2 * Units.MB,
                GREEN,
                facts.layout(),
                facts.resource(),
                facts.exclusions());
    }
}
