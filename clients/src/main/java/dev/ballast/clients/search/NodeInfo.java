package dev.ballast.clients.search;

import dev.ballast.state.placement.DataTier;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * What does not change while a node runs.
 *
 * @param poolSizes threads by pool name
 */
public record NodeInfo(
        String id,
        String name,
        String version,
        Set<String> roles,
        Map<String, String> attributes,
        int cores,
        Map<String, Integer> poolSizes)
        implements DataTier.Member {

    /** The nodes that answer, sorted by name. */
    public static List<NodeInfo> list(SearchClient client) {
        JsonNode reply =
                client.get("/_nodes/os,thread_pool?timeout=3s&filter_path=nodes.*.name,nodes.*.version,nodes.*.roles,"
                        + "nodes.*.attributes,nodes.*.os.allocated_processors,nodes.*.thread_pool.*write.size");
        return reply.path("nodes")
                .propertyStream()
                .map(node -> of(node.getKey(), node.getValue()))
                .sorted(Comparator.comparing(NodeInfo::name))
                .toList();
    }

    /** The names of the cluster's members, whether or not they answer. */
    public static Set<String> members(SearchClient client) {
        return client.get("/_cluster/state/nodes?filter_path=nodes.*.name")
                .required("nodes")
                .valueStream()
                .map(node -> node.path("name").asString())
                .collect(Collectors.toSet());
    }

    static NodeInfo of(String id, JsonNode node) {
        Map<String, String> attributes = new HashMap<>();
        node.path("attributes").forEachEntry((key, value) -> attributes.put(key, value.asString("")));
        Map<String, Integer> pools = new HashMap<>();
        node.path("thread_pool")
                .forEachEntry((pool, info) -> pools.put(pool, info.path("size").asInt()));
        return new NodeInfo(
                id,
                node.required("name").asString(),
                node.required("version").asString(),
                node.path("roles").valueStream().map(JsonNode::asString).collect(Collectors.toSet()),
                attributes,
                node.at("/os/allocated_processors").asInt(0),
                pools);
    }

    public boolean masterEligible() {
        return roles.contains("master") || roles.contains("cluster_manager");
    }

    /** Elasticsearch has it from 7.9, and OpenSearch, whose versions start again at 1, always. */
    public boolean reportsIndexingPressure() {
        return !version.matches("7\\.[0-8]\\..*");
    }
}
