package dev.ballast.simulator;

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
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A search tier with local storage, in steps of one second. Writes follow the shard copies, so a new node helps
 * only as copies reach it. It gives the samples that a collector would, and takes the actions that a StatefulSet and
 * its cluster would.
 */
public final class TierModel implements Model {
    private static final List<String> ZONES = List.of("a", "b", "c");
    private static final int COPIES = 36;
    private static final long START_MILLIS = Units.MINUTE;
    private static final long RECOVERY_BYTES_PER_SECOND = 40 * Units.MB;
    private static final long MOVE_MILLIS = NodeModel.COPY_BYTES / RECOVERY_BYTES_PER_SECOND * Units.SECOND;

    private final String target;
    private final List<NodeModel> nodes = new ArrayList<>();
    private final Set<String> excluded = new TreeSet<>();
    private final List<Relocation> relocations = new ArrayList<>();
    private long time;
    private long generation = 1;

    private record Relocation(NodeModel from, NodeModel to, long doneAt) {}

    /** Starts with one node in each zone. */
    public TierModel(String target, long time) {
        this.target = target;
        this.time = time;
        ZONES.forEach(zone -> addNode(time).receive(COPIES / ZONES.size()));
    }

    @Override
    public long time() {
        return time;
    }

    /** Passes one second in which clients send work for this many threads, and returns its samples. */
    @Override
    public List<Sample> step(double demandThreads) {
        time += Units.SECOND;
        relocate();
        List<Sample> samples = new ArrayList<>(List.of(cluster()));
        for (NodeModel node : running()) {
            int arriving =
                    (int) relocations.stream().filter(move -> move.to() == node).count();
            samples.add(node.work(target, time, demandThreads * node.copies() / COPIES, arriving));
        }
        return samples;
    }

    /** Carries out an action. Removing a node with data on it is an error, as no controller may ask for that. */
    @Override
    public String apply(Action action) {
        switch (action.kind()) {
            case EXCLUDE -> excluded.addAll(action.nodes());
            case INCLUDE -> action.nodes().forEach(excluded::remove);
            case RESIZE -> resize(action.to().nodes());
            default -> throw new IllegalArgumentException("The simulated tier has no shards to place.");
        }
        return switch (action.kind()) {
            case EXCLUDE -> "Excluded " + Words.names(action.nodes()) + " from the simulated tier.";
            case INCLUDE -> "Cleared the exclusion of " + Words.names(action.nodes()) + ".";
            default -> "Resized the simulated tier to " + action.to() + ".";
        };
    }

    private void resize(int count) {
        while (nodes.size() < count) {
            addNode(time + START_MILLIS);
        }
        List<NodeModel> removed = nodes.subList(count, nodes.size());
        if (removed.stream().anyMatch(node -> node.copies() > 0)) {
            throw new IllegalStateException("a node would be removed with data on it");
        }
        removed.clear();
        generation++;
    }

    private NodeModel addNode(long readyAt) {
        NodeModel node = new NodeModel("es-" + nodes.size(), ZONES.get(nodes.size() % ZONES.size()), readyAt);
        nodes.add(node);
        return node;
    }

    /** Like the real balancer: off excluded nodes first, then towards even counts, one copy a node at a time. */
    private void relocate() {
        for (Relocation move : List.copyOf(relocations)) {
            if (move.doneAt() <= time) {
                move.from().receive(-1);
                move.to().receive(1);
                relocations.remove(move);
            }
        }
        for (NodeModel from : running()) {
            boolean leaving = excluded.contains(from.name());
            running().stream()
                    .filter(to -> to.zone().equals(from.zone()) && !excluded.contains(to.name()))
                    .filter(to -> leaving ? from.copies() > 0 : to.copies() < from.copies() - 1)
                    .filter(to -> idle(to) && idle(from))
                    .min(Comparator.comparingInt(NodeModel::copies))
                    .ifPresent(to -> relocations.add(new Relocation(from, to, time + MOVE_MILLIS)));
        }
    }

    private boolean idle(NodeModel node) {
        return relocations.stream().noneMatch(move -> move.from() == node || move.to() == node);
    }

    private List<NodeModel> running() {
        return nodes.stream().filter(node -> node.readyAt() <= time).toList();
    }

    private ClusterSample cluster() {
        List<String> names = nodes.stream().map(NodeModel::name).toList();
        int leaving = (int) relocations.stream()
                .filter(move -> excluded.contains(move.from().name()))
                .count();
        return new ClusterSample(
                target,
                time,
                names,
                NodeModel.MEMORY_GB,
                12,
                COPIES,
                2 * Units.MB,
                new ShardHealth(ShardHealth.Status.GREEN, true),
                new ShardLayout(COPIES, 2, 1, relocations.size(), 0.85, RECOVERY_BYTES_PER_SECOND),
                new ManagedBy(generation, 1, running().size() == nodes.size(), false, false),
                new Exclusions(
                        List.copyOf(excluded),
                        excluded.stream().filter(node -> !names.contains(node)).toList(),
                        List.of(),
                        leaving,
                        null));
    }
}
