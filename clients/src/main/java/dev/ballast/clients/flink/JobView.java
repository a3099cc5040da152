package dev.ballast.clients.flink;

import dev.ballast.clients.kube.JobResource;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.Vertex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One look at a job: what it is, what it should be, and whether it can be rescaled. The collector and the actuator
 * both use it, so they cannot disagree about a size.
 *
 * @param requirements the adaptive scheduler's bounds for each vertex
 */
public record JobView(
        FlinkClient flink,
        JobGraph graph,
        FlinkCluster cluster,
        @Nullable JobResource resource,
        @Nullable JsonNode requirements,
        @Nullable Long checkpointAgeMs) {

    static JobView read(FlinkClient flink, JobGraph graph, @Nullable JobResource resource) {
        FlinkCluster cluster = FlinkCluster.read(flink);
        if (!graph.running()) {
            return new JobView(flink, graph, cluster, resource, null, null);
        }
        String job = "/jobs/" + graph.id();
        // Another scheduler answers with an error, and logs it too.
        boolean bounded = cluster.scheduler() == FlinkCluster.Scheduler.ADAPTIVE;
        return new JobView(
                flink,
                graph,
                cluster,
                resource,
                bounded ? flink.find(job + "/resource-requirements").orElse(null) : null,
                flink.find(job + "/checkpoints")
                        .map(stats -> stats.at("/latest/completed/trigger_timestamp"))
                        .filter(JsonNode::isNumber)
                        .map(time -> Math.max(0, graph.now() - time.asLong()))
                        .orElse(null));
    }

    /** A job that is not running shows no graph, so it keeps the one that it last had. */
    public JobView withGraphOf(JobView earlier) {
        JobGraph kept = new JobGraph(
                graph.id(), graph.name(), graph.state(), false, graph.now(), graph.now(), earlier.graph.nodes());
        return new JobView(flink, kept, earlier.cluster, resource, earlier.requirements, null);
    }

    public JobRun.Scaling scaling() {
        if (resource != null) {
            return resource.scaling();
        }
        if (cluster.scheduler() == FlinkCluster.Scheduler.REACTIVE) {
            return JobRun.Scaling.WORKERS;
        }
        return cluster.session() ? JobRun.Scaling.SLOTS : JobRun.Scaling.VERTICES;
    }

    /** The job's sample without anything that has to be measured. */
    public JobSample shape(String target, long time) {
        List<Vertex> vertices = vertices();
        int slots = cluster.slotsEach();
        int running = Vertex.workers(Vertex.slots(vertices, i -> vertices.get(i).parallelism()), slots);
        int wanted = Vertex.workers(Vertex.slots(vertices, i -> vertices.get(i).wanted()), slots);
        if (scaling() == JobRun.Scaling.WORKERS) {
            running = cluster.taskManagers();
            wanted = resource == null ? running : resource.workers(slots);
        }
        JobRun run = new JobRun(
                graph.id(),
                scaling(),
                running,
                Math.max(0, graph.now() - graph.startedAt()),
                checkpointAgeMs,
                obstacle().orElse(null),
                resource == null ? null : resource.stateLoss().orElse(null),
                null,
                overridesDropped() ? Boolean.TRUE : null);
        ManagedBy managedBy = resource == null ? null : resource.summary();
        return new JobSample(
                target,
                time,
                wanted,
                null,
                null,
                null,
                null,
                null,
                graph.state(),
                slots,
                null,
                null,
                null,
                vertices,
                run,
                managedBy);
    }

    private List<Vertex> vertices() {
        Map<String, Integer> wanted = new HashMap<>();
        if (scaling() != JobRun.Scaling.WORKERS) {
            wanted.putAll(
                    resource == null || overridesDropped()
                            ? upperBounds()
                            : resource.settings().overrides());
        }
        return graph.nodes().stream()
                .map(node -> node.vertex()
                        .wanting(wanted.getOrDefault(node.id(), node.vertex().parallelism())))
                .toList();
    }

    private Map<String, Integer> upperBounds() {
        Map<String, Integer> bounds = new HashMap<>();
        if (requirements != null) {
            requirements.forEachEntry((id, vertex) ->
                    bounds.put(id, vertex.at("/parallelism/upperBound").asInt()));
        }
        return bounds;
    }

    /** Whether the operator has deployed the job, and Flink has started it without the overrides. */
    private boolean overridesDropped() {
        if (resource == null
                || cluster.submitsWithOverrides()
                || !resource.summary().settled()) {
            return false;
        }
        Map<String, Integer> bounds = upperBounds();
        return resource.settings().overrides().entrySet().stream()
                .anyMatch(override -> !override.getValue()
                        .equals(bounds.getOrDefault(
                                override.getKey(), requirements == null ? 0 : override.getValue())));
    }

    private Optional<String> obstacle() {
        boolean reactive = cluster.scheduler() == FlinkCluster.Scheduler.REACTIVE;
        if (resource != null
                && scaling() != JobRun.Scaling.WORKERS
                && !cluster.submitsWithOverrides()
                && requirements == null) {
            return Optional.of(
                    "Flink 2 starts a job without its parallelism overrides, so the operator can apply them only in place. Set jobmanager.scheduler to adaptive.");
        }
        if (resource != null) {
            return scaling() == JobRun.Scaling.WORKERS && !reactive
                    ? Optional.of("The job would not spread over more TaskManagers. Set scheduler-mode to reactive.")
                    : resource.obstacle();
        }
        if (cluster.operated()) {
            return Optional.of("The Flink operator runs this cluster. Name the job's resource under kubernetes.");
        }
        if (reactive) {
            return Optional.of(
                    "In reactive mode a job follows its TaskManagers. Name their Deployment under kubernetes.");
        }
        return requirements == null
                ? Optional.of("Rescaling in place needs Flink 1.18 or later with jobmanager.scheduler set to adaptive.")
                : Optional.empty();
    }
}
