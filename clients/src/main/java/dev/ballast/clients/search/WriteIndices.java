package dev.ballast.clients.search;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Finds the indices to which aliases and data streams send their writes. */
final class WriteIndices {
    private WriteIndices() {}

    /** An alias of one index takes writes too, but only a rollover alias is meant for them. */
    static Set<String> ofAliases(JsonNode reply, Map<String, Map<String, String>> settings) {
        Map<String, Integer> members = new HashMap<>();
        reply.forEach(
                index -> index.path("aliases").propertyNames().forEach(alias -> members.merge(alias, 1, Integer::sum)));
        Set<String> written = new HashSet<>();
        reply.forEachEntry((index, entry) -> entry.path("aliases").forEachEntry((alias, options) -> {
            Map<String, String> own = settings.getOrDefault(index, Map.of());
            boolean implied = members.getOrDefault(alias, 0) == 1
                    && AllocationSettings.ROLLOVER_ALIAS.stream().map(own::get).anyMatch(alias::equals);
            if (options.path("is_write_index").asBoolean(implied)) {
                written.add(index);
            }
        }));
        return written;
    }

    /** A stream lists its write index last. */
    static Set<String> ofDataStreams(JsonNode reply) {
        Set<String> written = new HashSet<>();
        for (JsonNode stream : reply.path("data_streams")) {
            for (JsonNode indices : List.of(stream.path("indices"), stream.at("/failure_store/indices"))) {
                if (!indices.isEmpty()) {
                    written.add(
                            indices.path(indices.size() - 1).path("index_name").asString(""));
                }
            }
        }
        return written;
    }
}
