package dev.ballast.clients.search;

import dev.ballast.clients.RemoteException;
import dev.ballast.state.sample.ShardHealth;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** The cluster's name, its verdict on itself, and how many copies are on the move. */
public record ClusterHealth(String name, ShardHealth.Status status, int moving) {

    public static ClusterHealth read(SearchClient client) {
        JsonNode reply = client.get("/_cluster/health?filter_path=cluster_name,status,relocating_shards");
        if (!reply.has("cluster_name") || !reply.has("status")) {
            throw RemoteException.answered(client.toString(), 200, "this is not Elasticsearch or OpenSearch");
        }
        return new ClusterHealth(
                reply.get("cluster_name").asString(),
                ShardHealth.Status.valueOf(reply.get("status").asString().toUpperCase(Locale.ROOT)),
                reply.path("relocating_shards").asInt(0));
    }
}
