package dev.ballast.sinks.act;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ballast.clients.search.SearchClient;
import dev.ballast.state.Json;
import dev.ballast.state.config.Glob;
import dev.ballast.state.placement.EarlyIndex;
import java.net.URLEncoder;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Creates a daily index before its day, where that changes neither what it holds nor when it is deleted. */
record EarlyIndices(SearchClient cluster) {
    String create(EarlyIndex index, Runnable lastCheck) {
        requireTemplate(index.name());
        ObjectNode body = Json.MAPPER.createObjectNode();
        if (managedByIsm(index.like())) {
            throw Declined.refused(index.like() + " is managed by ISM, which counts age from creation, so "
                    + index.name() + " would be deleted early.");
        }
        if (cluster.find("/_ilm/status").isPresent()) {
            body.putObject("settings").put("index.lifecycle.origination_date", index.begins());
        }
        lastCheck.run();
        // Waiting for its shards could outlast the call's deadline.
        cluster.send("PUT", "/" + segment(index.name()) + "?wait_for_active_shards=0", body);
        return "Created " + index.name() + ".";
    }

    /** Without a template, its writer may create the index itself, with mappings that ours would lack. */
    private void requireTemplate(String name) {
        Stream<JsonNode> patterns = Stream.of(
                        "/_index_template?filter_path=index_templates.index_template.index_patterns",
                        "/_template?filter_path=*.index_patterns")
                .flatMap(path -> cluster.find(path).stream())
                .flatMap(reply -> reply.findValues("index_patterns").stream())
                .flatMap(JsonNode::valueStream);
        if (patterns.map(JsonNode::asString)
                .noneMatch(pattern -> !pattern.equals("*") && Glob.matches(pattern, name))) {
            throw Declined.refused("No index template matches " + name + ", so it would lack its mappings.");
        }
    }

    private boolean managedByIsm(String index) {
        return cluster.find("/_plugins/_ism/explain/" + segment(index))
                .filter(reply -> reply.path(index).hasNonNull("policy_id"))
                .isPresent();
    }

    private static String segment(String name) {
        return URLEncoder.encode(name, UTF_8);
    }
}
