package dev.ballast.sinks.act;

import dev.ballast.clients.search.ClusterHealth;
import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.ExclusionList;
import dev.ballast.clients.search.NodeInfo;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.state.Json;
import dev.ballast.state.Words;
import dev.ballast.state.config.Glob;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.ShardHealth;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Excludes nodes from allocation, gives them back, and confirms that they are empty. */
public record Drains(SearchClient cluster) {

    /** Tests the right to drain, by clearing a setting that no one sets. */
    public void requirePermission() {
        ObjectNode nothing = Json.MAPPER.createObjectNode();
        nothing.putObject("persistent").putNull("cluster.routing.allocation.exclude.ballast_check");
        cluster.send("PUT", ClusterSettings.UPDATE_PATH, nothing);
    }

    String exclude(Action action, Runnable lastCheck) {
        for (String node : action.nodes()) {
            if (node.contains(",") || Glob.isPattern(node) || !node.equals(node.strip())) {
                throw Declined.refused("The name " + Words.quote(node) + " would be read as a list or a pattern.");
            }
        }
        requireDataOnly(action.nodes());
        ExclusionList list = read(action);
        if (action.nodes().stream().anyMatch(list::excludedByOthers)) {
            throw Declined.stale("Someone else has already excluded one of " + Words.names(action.nodes()) + ".");
        }
        write(list.adding(action.nodes()), lastCheck);
        return "Excluded " + Words.names(action.nodes()) + " from allocation.";
    }

    String include(Action action, Runnable lastCheck) {
        ObjectNode update = read(action).removing(action.nodes());
        if (!update.isEmpty()) {
            write(update, lastCheck);
        }
        return "Cleared the exclusion of " + Words.names(action.nodes()) + ".";
    }

    /**
     * Looks once more, just before nodes are removed. A restarting node holds no shard and still has data, so the
     * nodes must be present and the cluster green. Any error means not drained.
     */
    void requireEmpty(Action action) {
        String nodes = Words.names(action.nodes());
        ExclusionList list = read(action);
        if (!action.nodes().stream().allMatch(list::excludes)) {
            throw Declined.stale(nodes + " is no longer excluded from allocation.");
        }
        requireDataOnly(action.nodes());
        List<ShardCopy> copies = ShardCopy.list(cluster);
        long left = copies.stream().filter(copy -> copy.touches(action.nodes())).count();
        if (left > 0) {
            throw Declined.stale(left + " shard copies are still on " + nodes + ".");
        }
        if (copies.stream().anyMatch(copy -> copy.node() == null)
                || ClusterHealth.read(cluster).status() != ShardHealth.Status.GREEN) {
            throw Declined.stale("The cluster is not green.");
        }
    }

    private void requireDataOnly(List<String> names) {
        List<NodeInfo> nodes = NodeInfo.list(cluster);
        for (String name : names) {
            List<NodeInfo> named =
                    nodes.stream().filter(node -> node.name().equals(name)).toList();
            if (named.isEmpty()) {
                throw Declined.stale(name + " is not in the cluster, or does not answer.");
            }
            if (named.stream().anyMatch(NodeInfo::masterEligible)) {
                throw Declined.refused(name + " is master-eligible, and Ballast leaves such nodes alone.");
            }
        }
    }

    private ExclusionList read(Action action) {
        return new ExclusionList(action.target(), ClusterSettings.read(cluster));
    }

    private void write(ObjectNode update, Runnable lastCheck) {
        lastCheck.run();
        cluster.send("PUT", ClusterSettings.UPDATE_PATH, update);
    }
}
