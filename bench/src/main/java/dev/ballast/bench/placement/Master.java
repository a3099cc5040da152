package dev.ballast.bench.placement;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.elasticsearch.cluster.ClusterInfo;
import org.elasticsearch.cluster.ClusterModule;
import org.elasticsearch.cluster.ClusterState;
import org.elasticsearch.cluster.DiskUsage;
import org.elasticsearch.cluster.routing.RoutingChangesObserver;
import org.elasticsearch.cluster.routing.ShardRouting;
import org.elasticsearch.cluster.routing.allocation.RoutingAllocation;
import org.elasticsearch.cluster.routing.allocation.decider.AllocationDeciders;
import org.elasticsearch.cluster.routing.allocation.decider.Decision;
import org.elasticsearch.common.logging.LogConfigurator;
import org.elasticsearch.common.settings.ClusterSettings;
import org.elasticsearch.common.settings.Settings;
import org.elasticsearch.index.shard.ShardId;
import org.elasticsearch.snapshots.SnapshotShardSizeInfo;

/** What an Elasticsearch master knows of a cluster, with every allocation decider of the server jar. A move takes no time. */
final class Master {
    static {
        LogConfigurator.configureESLogging();
    }

    private static final long UNKNOWN_SIZE = ShardRouting.UNAVAILABLE_EXPECTED_SHARD_SIZE;
    private static final RoutingChangesObserver UNWATCHED = new RoutingChangesObserver() {};

    private final Layout layout;
    private final ClusterSettings settings;
    private final RoutingAllocation allocation;
    private final Map<String, DiskUsage> disks = new HashMap<>();

    Master(Snapshot snapshot) {
        layout = new Layout(snapshot);
        snapshot.nodes().forEach(node -> measureDisk(node.name()));
        Settings given = ClusterStates.settings(snapshot.settings()).build();
        settings = new ClusterSettings(given, ClusterSettings.BUILT_IN_CLUSTER_SETTINGS);
        ClusterState state = ClusterStates.of(snapshot);
        allocation = new RoutingAllocation(
                new AllocationDeciders(ClusterModule.createAllocationDeciders(given, settings, List.of())),
                state.mutableRoutingNodes(),
                state,
                liveInfo(snapshot, state),
                SnapshotShardSizeInfo.EMPTY,
                0);
        // As for a reroute command.
        allocation.ignoreDisable(true);
    }

    /** Makes the moves in order, and throws at the first that is refused. */
    static Master after(Snapshot snapshot, List<Relocation> moves) {
        Master master = new Master(snapshot);
        for (Relocation move : moves) {
            if (!master.allows(move)) {
                throw new IllegalStateException("Elasticsearch refuses " + move + ": " + master.objections(move));
            }
            master.apply(move);
        }
        return master;
    }

    Layout layout() {
        return layout;
    }

    ClusterSettings settings() {
        return settings;
    }

    RoutingAllocation allocation() {
        return allocation;
    }

    boolean allows(Relocation move) {
        return decide(move).type() != Decision.Type.NO;
    }

    /** What each decider that refuses the move says. */
    List<Decision> objections(Relocation move) {
        allocation.debugDecision(true);
        List<Decision> all = decide(move).getDecisions();
        allocation.debugDecision(false);
        return all.stream().filter(part -> part.type() == Decision.Type.NO).toList();
    }

    /** Asks no decider, so it can also take a move back. */
    void apply(Relocation move) {
        allocation.routingNodes().relocateShard(routing(move, move.from()), move.to(), UNKNOWN_SIZE, "plan", UNWATCHED);
        finish(move);
    }

    /** The moves that a balancer has begun. */
    List<Relocation> begun() {
        return allocation.routingNodes().stream()
                .flatMap(node -> Stream.of(node.relocating()))
                .map(copy ->
                        new Relocation(copy.getIndexName(), copy.id(), copy.currentNodeId(), copy.relocatingNodeId()))
                .toList();
    }

    void finish(Relocation move) {
        allocation.routingNodes().startShard(routing(move, move.to()), UNWATCHED, UNKNOWN_SIZE);
        layout.apply(move);
        measureDisk(move.from());
        measureDisk(move.to());
    }

    private Decision decide(Relocation move) {
        return allocation
                .deciders()
                .canAllocate(
                        routing(move, move.from()), allocation.routingNodes().node(move.to()), allocation);
    }

    private ShardRouting routing(Relocation move, String node) {
        ShardId id = new ShardId(allocation.metadata().index(move.index()).getIndex(), move.shard());
        return Objects.requireNonNull(
                allocation.routingNodes().node(node).getByShardId(id), () -> "No copy to move: " + move);
    }

    private void measureDisk(String name) {
        Layout.Holder holder = layout.holder(name);
        DataNode node = holder.node;
        long free = Math.max(0, node.diskBytes() - node.otherBytes() - holder.bytes);
        disks.put(name, new DiskUsage(name, name, "/data", node.diskBytes(), free));
    }

    /** Disk figures that follow each move, where the stock class would have to be rebuilt. */
    private ClusterInfo liveInfo(Snapshot snapshot, ClusterState state) {
        Map<String, Long> sizes = new HashMap<>();
        for (Copy copy : snapshot.shards()) {
            ShardId id = new ShardId(state.metadata().index(copy.index()).getIndex(), copy.shard());
            sizes.put(ClusterInfo.shardIdentifierFromRouting(id, copy.primary()), copy.bytes());
        }
        return new ClusterInfo(Map.of(), Map.of(), sizes, Map.of(), Map.of(), Map.of()) {
            @Override
            public Map<String, DiskUsage> getNodeLeastAvailableDiskUsages() {
                return disks;
            }

            @Override
            public Map<String, DiskUsage> getNodeMostAvailableDiskUsages() {
                return disks;
            }
        };
    }
}
