package dev.ballast.sources.search;

import dev.ballast.clients.search.ClusterHealth;
import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.ExclusionList;
import dev.ballast.clients.search.NodeInfo;
import dev.ballast.clients.search.RebalanceSwitch;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardStatus;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the elected master says, once a second.
 *
 * @param members the cluster's nodes; read only while Ballast has one excluded
 * @param blocker why a copy cannot leave a node that Ballast has excluded
 */
record ClusterState(
        ShardHealth health, ClusterSettings settings, Set<String> members, Optional<String> blocker, long explainedAt) {

    private static final long EXPLAIN_MILLIS = 10 * Units.SECOND;

    /** ECK makes every cluster aware of this, and it names a machine. */
    private static final String ECK_HOST_ATTRIBUTE = "k8s_node_name";

    static ClusterState read(
            SearchClient client,
            ClusterSettings defaults,
            List<String> targets,
            Optional<ShardSurvey> survey,
            Optional<ClusterState> before,
            long time) {
        ClusterSettings settings = defaults.refreshed(client);
        ShardHealth health = new ShardHealth(ClusterHealth.read(client).status(), settings.allocationEnabled());
        List<String> draining = targets.stream()
                .flatMap(target -> new ExclusionList(target, settings).ours().stream())
                .toList();
        if (draining.isEmpty()) {
            return new ClusterState(health, settings, Set.of(), Optional.empty(), 0);
        }
        Set<String> members = NodeInfo.members(client);
        if (before.isPresent() && time - before.get().explainedAt < EXPLAIN_MILLIS) {
            return new ClusterState(health, settings, members, before.get().blocker, before.get().explainedAt);
        }
        Optional<String> blocker = survey.stream()
                .flatMap(shards -> shards.copies().stream())
                .filter(copy -> copy.started() && copy.touches(draining))
                .findFirst()
                .flatMap(copy -> DrainBlocker.explain(client, copy));
        return new ClusterState(health, settings, members, blocker, time);
    }

    ShardStatus.Balancer balancer() {
        return new RebalanceSwitch(settings).balancer();
    }

    Optional<String> zoneAttribute() {
        return settings.list("cluster.routing.allocation.awareness.attributes").stream()
                .filter(attribute -> !attribute.equals(ECK_HOST_ATTRIBUTE))
                .findFirst();
    }
}
