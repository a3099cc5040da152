package dev.ballast.bench.placement;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import org.elasticsearch.cluster.metadata.IndexMetadata;
import org.elasticsearch.cluster.metadata.Metadata;
import org.elasticsearch.cluster.routing.allocation.WriteLoadForecaster;
import org.elasticsearch.cluster.routing.allocation.allocator.BalancedShardsAllocator;

/** Elasticsearch's own balancer with its default weights, run until it settles. It knows no pins and no limit on moves. */
final class StockBalancer {
    private static final int MAX_ROUNDS = 100;

    private StockBalancer() {}

    static List<Relocation> byDefault(Snapshot snapshot) {
        return balance(snapshot, WriteLoadForecaster.DEFAULT);
    }

    /** The balancer takes load only as a forecast for each index, so it gets the mean heat of the index's copies. */
    static List<Relocation> givenHeat(Snapshot snapshot) {
        return balance(
                snapshot,
                new Forecasts(
                        snapshot.shards().stream().collect(groupingBy(Copy::index, averagingDouble(Copy::heat)))));
    }

    private static List<Relocation> balance(Snapshot snapshot, WriteLoadForecaster forecaster) {
        // A cluster that Ballast looks after has its own balancer switched off.
        Map<String, String> settings = new HashMap<>(snapshot.settings());
        settings.remove("cluster.routing.rebalance.enable");
        // Unthrottled, it settles in a few passes over the cluster, and not in one for every two moves.
        settings.put("cluster.routing.allocation.cluster_concurrent_rebalance", "-1");
        settings.put("cluster.routing.allocation.node_concurrent_recoveries", "1000");
        Master master = new Master(new Snapshot(settings, snapshot.nodes(), snapshot.shards(), snapshot.indices()));
        BalancedShardsAllocator balancer = new BalancedShardsAllocator(master.settings(), forecaster);
        for (int round = 0; round < MAX_ROUNDS; round++) {
            balancer.allocate(master.allocation());
            List<Relocation> begun = master.begun();
            if (begun.isEmpty()) {
                return netMoves(snapshot, master.layout());
            }
            begun.forEach(master::finish);
        }
        System.err.println("Elasticsearch's balancer has not settled in " + MAX_ROUNDS + " rounds, and is stopped");
        return netMoves(snapshot, master.layout());
    }

    /** Elasticsearch goes straight to the balance that it has computed, so the steps on the way do not count. */
    private static List<Relocation> netMoves(Snapshot start, Layout end) {
        Map<Shard, Set<String>> before = new HashMap<>();
        Map<Shard, Set<String>> after = new HashMap<>();
        start.shards().forEach(copy -> note(before, copy, copy.node()));
        end.holders().forEach(holder -> holder.copies.forEach(copy -> note(after, copy, holder.node.name())));
        List<Relocation> moves = new ArrayList<>();
        before.forEach((shard, held) -> {
            Set<String> wanted = after.getOrDefault(shard, Set.of());
            Iterator<String> targets =
                    wanted.stream().filter(node -> !held.contains(node)).iterator();
            held.stream()
                    .filter(node -> !wanted.contains(node))
                    .forEach(node -> moves.add(new Relocation(shard.index(), shard.number(), node, targets.next())));
        });
        return moves;
    }

    private static void note(Map<Shard, Set<String>> nodes, Copy copy, String node) {
        nodes.computeIfAbsent(new Shard(copy.index(), copy.shard()), shard -> new TreeSet<>())
                .add(node);
    }

    private record Shard(String index, int number) {}

    private record Forecasts(Map<String, Double> heat) implements WriteLoadForecaster {
        @Override
        public OptionalDouble getForecastedWriteLoad(IndexMetadata index) {
            return OptionalDouble.of(heat.getOrDefault(index.getIndex().getName(), 0.0));
        }

        @Override
        public Metadata.Builder withWriteLoadForecastForWriteIndex(String dataStream, Metadata.Builder metadata) {
            return metadata;
        }

        @Override
        public void refreshLicense() {}
    }
}
