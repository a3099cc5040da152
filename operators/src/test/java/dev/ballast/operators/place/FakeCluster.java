package dev.ballast.operators.place;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.Scene;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.placement.Transfer;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** A simulated cluster. It gives a new copy to the node with the fewest, and never rebalances. */
final class FakeCluster {
    static final long BYTES_PER_SECOND = 40 * Units.MB;

    /** One copy, with its true heat. */
    static final class Shard {
        final String index;
        final int number;
        final boolean primary;
        String node;
        String movingTo;
        String hold;
        long bytes;
        double search;
        double write;
        private long arrives;
        private double searchMs;
        private double writeMs;

        private Shard(String index, int number, boolean primary) {
            this.index = index;
            this.number = number;
            this.primary = primary;
        }

        void settleOn(String name) {
            node = name;
            movingTo = null;
            searchMs = 0;
            writeMs = 0;
        }
    }

    final Map<String, DataNode> nodes = new TreeMap<>();
    final List<Shard> copies = new ArrayList<>();
    final Map<String, IndexInfo> indices = new TreeMap<>();
    final Map<String, String> settings = new TreeMap<>();
    ShardStatus.Balancer balancer = ShardStatus.Balancer.CLUSTER;
    boolean allocationEnabled = true;
    long time = Scene.START;
    /** What each copy's heat is multiplied by in one step. */
    DoubleSupplier noise = () -> 1;

    void addNode(String name, long diskBytes, String zone) {
        nodes.put(name, DataNode.of(name, 8, diskBytes, Map.of("zone", zone)));
    }

    /** The node's copies are unassigned until {@link #assign}. */
    DataNode removeNode(String name) {
        for (Shard copy : copies) {
            if (name.equals(copy.node)) {
                copy.settleOn(null);
            } else if (name.equals(copy.movingTo)) {
                copy.movingTo = null;
            }
        }
        return nodes.remove(name);
    }

    List<Shard> create(String index, int shards, int replicas, long created) {
        indices.put(index, new IndexInfo(index, Map.of("index.creation_date", Long.toString(created)), false, null));
        for (int number = 0; number < shards; number++) {
            for (int copy = 0; copy <= replicas; copy++) {
                copies.add(new Shard(index, number, copy == 0));
            }
        }
        assign();
        return of(index);
    }

    void delete(String index) {
        indices.remove(index);
        copies.removeIf(copy -> copy.index.equals(index));
    }

    void assign() {
        for (Shard copy : copies.stream().filter(each -> each.node == null).toList()) {
            nodes.keySet().stream()
                    .filter(node -> admits(copy, node))
                    .min(Comparator.comparingInt(node -> on(node).size()))
                    .ifPresent(copy::settleOn);
        }
    }

    /** Copies of one shard are in different zones. */
    boolean admits(Shard copy, String node) {
        return copies.stream()
                .filter(other -> other != copy && other.number == copy.number && other.index.equals(copy.index))
                .map(other -> other.movingTo == null ? other.node : other.movingTo)
                .filter(Objects::nonNull)
                .noneMatch(other ->
                        nodes.get(other).attributes().equals(nodes.get(node).attributes()));
    }

    void start(Transfer move) {
        Shard copy = on(move.from()).stream()
                .filter(each -> each.index.equals(move.index()) && each.number == move.shard())
                .findFirst()
                .orElseThrow();
        assertThat(copy.movingTo).isNull();
        assertThat(admits(copy, move.to())).as(move.toString()).isTrue();
        copy.movingTo = move.to();
        copy.arrives = time + copy.bytes / BYTES_PER_SECOND * Units.SECOND;
    }

    void pass(long millis) {
        time += millis;
        for (Shard copy : copies) {
            copy.searchMs += copy.search * noise.getAsDouble() * millis;
            copy.writeMs += copy.write * noise.getAsDouble() * millis;
            if (copy.movingTo != null && time >= copy.arrives) {
                copy.settleOn(copy.movingTo);
            }
        }
    }

    List<Shard> of(String index) {
        return copies.stream().filter(copy -> copy.index.equals(index)).toList();
    }

    List<Shard> on(String node) {
        return copies.stream().filter(copy -> node.equals(copy.node)).toList();
    }

    List<Shard> moving() {
        return copies.stream().filter(copy -> copy.movingTo != null).toList();
    }

    /** By the true heat. */
    double heatPeak() {
        return peak(copy -> copy.search + copy.write);
    }

    /** For nodes of one size. */
    double peak(ToDoubleFunction<Shard> load) {
        Map<String, Double> sums = copies.stream()
                .filter(copy -> copy.node != null)
                .collect(Collectors.groupingBy(copy -> copy.node, Collectors.summingDouble(load)));
        return Collections.max(sums.values())
                * nodes.size()
                / sums.values().stream().mapToDouble(sum -> sum).sum();
    }

    boolean green() {
        return copies.stream().allMatch(copy -> copy.node != null);
    }

    ShardStatus status(String target) {
        ShardHealth.Status colour = green() ? ShardHealth.Status.GREEN : ShardHealth.Status.YELLOW;
        return new ShardStatus(target, time, new ShardHealth(colour, allocationEnabled), balancer);
    }

    Survey survey() {
        List<CopyReading> readings = copies.stream()
                .filter(copy -> copy.node != null)
                .map(copy -> new CopyReading(
                        copy.index,
                        copy.number,
                        copy.primary,
                        copy.node,
                        copy.movingTo,
                        copy.bytes,
                        (long) copy.searchMs,
                        (long) copy.writeMs,
                        copy.hold))
                .toList();
        return new Survey(
                time, Map.copyOf(settings), List.copyOf(nodes.values()), List.copyOf(indices.values()), readings);
    }
}
