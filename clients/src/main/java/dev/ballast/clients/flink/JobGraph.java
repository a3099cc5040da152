package dev.ballast.clients.flink;

import static java.util.Objects.requireNonNull;

import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.Vertex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A job as its JobManager describes it. Times are on the JobManager's clock.
 *
 * @param state the job's, or that of a vertex which is not yet running
 * @param nodes sources first; none unless the job is running
 */
public record JobGraph(
        String id, String name, String state, boolean batch, long now, long startedAt, List<Node> nodes) {
    private static final int MOST_NAME_CHARACTERS = 200;
    private static final String FINISHED = "FINISHED";

    /**
     * A vertex, with what only a collector or an actuator needs.
     *
     * @param reads whether it holds a source, which may be chained to an operator that has other inputs too
     * @param complete whether the JobManager has metrics from all its subtasks
     */
    public record Node(String id, Vertex vertex, boolean reads, boolean finished, boolean complete) {}

    static JobGraph of(JsonNode job) {
        List<JsonNode> vertices = job.path("vertices").valueStream().toList();
        String state = Stream.concat(
                        Stream.of(job.required("state").asString()),
                        vertices.stream()
                                .map(vertex -> vertex.path("status").asString(""))
                                .filter(status -> !status.equals(FINISHED)))
                .filter(status -> !status.equals(JobSample.RUNNING))
                .findFirst()
                .orElse(JobSample.RUNNING);
        return new JobGraph(
                job.required("jid").asString(),
                job.required("name").asString(),
                state,
                job.at("/plan/type").asString("").equals("BATCH"),
                job.required("now").asLong(),
                vertices.stream()
                        .mapToLong(vertex -> vertex.path("start-time").asLong(0))
                        .max()
                        .orElse(0),
                state.equals(JobSample.RUNNING) ? nodes(vertices, job.at("/plan/nodes")) : List.of());
    }

    public boolean running() {
        return state.equals(JobSample.RUNNING);
    }

    private static List<Node> nodes(List<JsonNode> vertices, JsonNode plan) {
        Require.positive("the number of vertices", vertices.size(), JobSample.MAX_VERTICES);
        List<String> ids = vertices.stream()
                .map(vertex -> vertex.required("id").asString())
                .toList();
        Map<String, JsonNode> inputs = new HashMap<>();
        plan.forEach(node -> inputs.put(node.required("id").asString(), node.path("inputs")));
        Require.that(inputs.keySet().containsAll(ids), "the job's plan lacks some of its vertices");
        int[] lockstep = lockstep(ids, inputs);
        List<String> groups = vertices.stream()
                .map(vertex -> vertex.path("slotSharingGroupId").asString(""))
                .toList();
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            JsonNode json = vertices.get(i);
            String name = json.path("name").asString("");
            int parallelism = json.required("parallelism").asInt();
            Vertex vertex = new Vertex(
                    name.isBlank()
                            ? ids.get(i)
                            : Words.line(name.substring(0, Math.min(name.length(), MOST_NAME_CHARACTERS))),
                    input(requireNonNull(inputs.get(ids.get(i)))),
                    parallelism,
                    parallelism,
                    json.required("maxParallelism").asInt(),
                    lockstep[i],
                    groups.indexOf(groups.get(i)),
                    null);
            nodes.add(new Node(
                    ids.get(i),
                    vertex,
                    vertex.input() == Vertex.Input.SOURCE || name.contains("[Source: "),
                    json.path("status").asString("").equals(FINISHED),
                    json.at("/metrics/read-records-complete").asBoolean(false)));
        }
        return nodes;
    }

    private static Vertex.Input input(JsonNode inputs) {
        if (inputs.isEmpty()) {
            return Vertex.Input.SOURCE;
        }
        return shippedBy("HASH", inputs).findAny().isPresent() ? Vertex.Input.KEYED : Vertex.Input.OTHER;
    }

    /** Gives one number to all the vertices that forward edges join. */
    private static int[] lockstep(List<String> ids, Map<String, JsonNode> inputs) {
        int[] sets = IntStream.range(0, ids.size()).toArray();
        for (int i = 0; i < ids.size(); i++) {
            for (JsonNode edge :
                    shippedBy("FORWARD", requireNonNull(inputs.get(ids.get(i)))).toList()) {
                int from = sets[i];
                int to = sets[ids.indexOf(edge.required("id").asString())];
                Arrays.setAll(sets, vertex -> sets[vertex] == from ? to : sets[vertex]);
            }
        }
        return sets;
    }

    private static Stream<JsonNode> shippedBy(String strategy, JsonNode inputs) {
        return inputs.valueStream()
                .filter(edge -> edge.path("ship_strategy").asString("").equals(strategy));
    }
}
