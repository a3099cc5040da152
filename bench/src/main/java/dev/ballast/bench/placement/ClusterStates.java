package dev.ballast.bench.placement;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.elasticsearch.Version;
import org.elasticsearch.cluster.ClusterName;
import org.elasticsearch.cluster.ClusterState;
import org.elasticsearch.cluster.metadata.IndexMetadata;
import org.elasticsearch.cluster.metadata.Metadata;
import org.elasticsearch.cluster.metadata.NodesShutdownMetadata;
import org.elasticsearch.cluster.metadata.SingleNodeShutdownMetadata;
import org.elasticsearch.cluster.node.DiscoveryNode;
import org.elasticsearch.cluster.node.DiscoveryNodeRole;
import org.elasticsearch.cluster.node.DiscoveryNodes;
import org.elasticsearch.cluster.node.VersionInformation;
import org.elasticsearch.cluster.routing.IndexRoutingTable;
import org.elasticsearch.cluster.routing.RecoverySource;
import org.elasticsearch.cluster.routing.RoutingTable;
import org.elasticsearch.cluster.routing.ShardRouting;
import org.elasticsearch.cluster.routing.UnassignedInfo;
import org.elasticsearch.common.settings.Settings;
import org.elasticsearch.common.transport.TransportAddress;
import org.elasticsearch.index.IndexVersion;
import org.elasticsearch.index.IndexVersions;
import org.elasticsearch.index.shard.ShardId;

/** Turns a snapshot into Elasticsearch's own cluster state. A node's id there is its name. */
final class ClusterStates {
    private ClusterStates() {}

    static ClusterState of(Snapshot snapshot) {
        Map<String, Map<String, String>> indexSettings =
                snapshot.indices().stream().collect(toMap(IndexInfo::name, IndexInfo::settings));
        Metadata.Builder metadata = Metadata.builder().putCustom(NodesShutdownMetadata.TYPE, shutdowns(snapshot));
        RoutingTable.Builder routing = RoutingTable.builder();
        snapshot.shards().stream()
                .collect(groupingBy(Copy::index, TreeMap::new, toList()))
                .forEach((name, copies) -> {
                    IndexMetadata index = index(name, copies, indexSettings.getOrDefault(name, Map.of()));
                    metadata.put(index, false);
                    IndexRoutingTable.Builder table = IndexRoutingTable.builder(index.getIndex());
                    copies.forEach(copy -> table.addShard(started(new ShardId(index.getIndex(), copy.shard()), copy)));
                    routing.add(table);
                });
        DiscoveryNodes.Builder nodes = DiscoveryNodes.builder();
        for (int i = 0; i < snapshot.nodes().size(); i++) {
            nodes.add(node(snapshot.nodes().get(i), i));
        }
        return ClusterState.builder(ClusterName.DEFAULT)
                .nodes(nodes)
                .metadata(metadata)
                .routingTable(routing)
                .build();
    }

    static Settings.Builder settings(Map<String, String> flat) {
        Settings.Builder settings = Settings.builder();
        flat.forEach(settings::put);
        return settings;
    }

    private static IndexMetadata index(String name, List<Copy> copies, Map<String, String> own) {
        int shards = copies.stream().mapToInt(Copy::shard).max().orElseThrow() + 1;
        return IndexMetadata.builder(name)
                .settings(settings(own).put(IndexMetadata.SETTING_VERSION_CREATED, IndexVersion.current()))
                .numberOfShards(shards)
                .numberOfReplicas((copies.size() - 1) / shards)
                .build();
    }

    private static ShardRouting started(ShardId id, Copy copy) {
        RecoverySource source = copy.primary()
                ? RecoverySource.EmptyStoreRecoverySource.INSTANCE
                : RecoverySource.PeerRecoverySource.INSTANCE;
        UnassignedInfo created = new UnassignedInfo(UnassignedInfo.Reason.INDEX_CREATED, null);
        return ShardRouting.newUnassigned(id, copy.primary(), source, created, ShardRouting.Role.DEFAULT)
                .initialize(copy.node(), null, copy.bytes())
                .moveToStarted(ShardRouting.UNAVAILABLE_EXPECTED_SHARD_SIZE);
    }

    @SuppressWarnings("deprecation") // The node-version decider still reads this form of a version.
    private static DiscoveryNode node(DataNode node, int number) {
        Version version = node.version() == null ? Version.CURRENT : Version.fromString(node.version());
        return new DiscoveryNode(
                node.name(),
                node.name(),
                node.name(),
                requireNonNullElse(node.host(), node.name()),
                requireNonNullElse(node.ip(), node.name()),
                // Nothing connects to it, but each node needs an address of its own.
                new TransportAddress(InetAddress.getLoopbackAddress(), number + 1),
                node.attributes(),
                Set.of(DiscoveryNodeRole.DATA_ROLE),
                new VersionInformation(version, IndexVersions.MINIMUM_COMPATIBLE, IndexVersion.current()));
    }

    private static NodesShutdownMetadata shutdowns(Snapshot snapshot) {
        return new NodesShutdownMetadata(snapshot.nodes().stream()
                .filter(node -> node.stage() == DataNode.Stage.SHUTTING_DOWN)
                .collect(toMap(
                        DataNode::name,
                        node -> SingleNodeShutdownMetadata.builder()
                                .setNodeId(node.name())
                                .setType(SingleNodeShutdownMetadata.Type.REMOVE)
                                .setReason("in the snapshot")
                                .setStartedAtMillis(0)
                                .build())));
    }
}
