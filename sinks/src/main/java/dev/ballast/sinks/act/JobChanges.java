package dev.ballast.sinks.act;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ballast.clients.flink.JobView;
import dev.ballast.clients.kube.FlinkSettings;
import dev.ballast.clients.kube.JobResource;
import dev.ballast.state.Json;
import dev.ballast.state.Size;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The requests that give each vertex of a job its parallelism. */
final class JobChanges {
    /** Flink and the operator both pass over an id that the job does not have. */
    private static final String NO_VERTEX = "0".repeat(32);

    private JobChanges() {}

    /** The lower bound is only ever lowered, so a job that cannot get its slots keeps running on those that it has. */
    static ObjectNode requirements(JobView job, Size to) {
        ObjectNode all = (ObjectNode) requireNonNull(job.requirements()).deepCopy();
        byVertex(job, to).forEach((id, parallelism) -> {
            ObjectNode bounds = all.withObjectProperty(id).withObjectProperty("parallelism");
            bounds.put("lowerBound", Math.min(bounds.path("lowerBound").asInt(1), parallelism))
                    .put("upperBound", parallelism);
        });
        return all;
    }

    /** A JSON Patch that applies only to the very version that was read. It keeps overrides of other vertices. */
    static ArrayNode overrides(JobView job, JobResource resource, Size to) {
        FlinkSettings settings = resource.settings();
        Map<String, Integer> declared = settings.overrides();
        Map<String, Integer> overrides = new TreeMap<>(declared);
        overrides.putAll(byVertex(job, to));
        // Overrides that Flink dropped are still in the resource, and the operator acts only on a change.
        if (overrides.equals(declared)) {
            overrides.merge(NO_VERTEX, 1, Integer::sum);
        }

        ArrayNode patch = Json.MAPPER.createArrayNode();
        patch.addObject()
                .put("op", "test")
                .put("path", "/metadata/generation")
                .put("value", resource.summary().generation());
        if (!resource.json().at(FlinkSettings.POINTER).isObject()) {
            patch.addObject()
                    .put("op", "add")
                    .put("path", FlinkSettings.POINTER)
                    .putObject("value");
        }
        settings.overridePointers()
                .forEach(pointer -> patch.addObject().put("op", "remove").put("path", pointer));
        patch.addObject()
                .put("op", "add")
                .put("path", FlinkSettings.POINTER + "/" + FlinkSettings.OVERRIDES)
                .put(
                        "value",
                        overrides.entrySet().stream()
                                .map(entry -> entry.getKey() + ":" + entry.getValue())
                                .collect(joining(",")));
        return patch;
    }

    private static Map<String, Integer> byVertex(JobView job, Size to) {
        Map<String, Integer> parallelism = new TreeMap<>();
        for (int i = 0; i < job.graph().nodes().size(); i++) {
            parallelism.put(
                    job.graph().nodes().get(i).id(),
                    requireNonNull(to.parallelism()).get(i));
        }
        return parallelism;
    }
}
