package dev.ballast.clients.flink;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The metrics of a vertex's subtasks, or of a cluster's TaskManagers, added up by the JobManager. */
public record Metrics(FlinkClient flink, String path) {
    /** Flink refuses a request line of over 4096 bytes. */
    private static final int MOST_QUERY_CHARACTERS = 3000;

    /** One metric over all who report it. Its parts are NaN where Flink has no number. */
    public record Spread(double min, double max, double mean, double sum) {}

    public static Metrics ofVertex(JobView job, JobGraph.Node node) {
        return new Metrics(job.flink(), "/jobs/" + job.graph().id() + "/vertices/" + node.id() + "/subtasks/metrics");
    }

    public static Metrics ofTaskManagers(JobView job) {
        return new Metrics(job.flink(), "/taskmanagers/metrics");
    }

    public List<String> names() {
        return flink.get(path)
                .valueStream()
                .map(metric -> metric.path("id").asString(""))
                .sorted()
                .toList();
    }

    /** Empty unless every one of them is there: for one unknown name Flink leaves out all the rest. */
    public Optional<Map<String, Spread>> read(Collection<String> names) {
        Map<String, Spread> values = new HashMap<>();
        for (String query : queries(names)) {
            for (JsonNode metric : flink.get(path + "?agg=min,max,avg,sum&get=" + query)) {
                values.put(
                        metric.path("id").asString(""),
                        new Spread(
                                number(metric, "min"),
                                number(metric, "max"),
                                number(metric, "avg"),
                                number(metric, "sum")));
            }
        }
        return Optional.of(values).filter(found -> found.keySet().containsAll(names));
    }

    private static List<String> queries(Collection<String> names) {
        List<String> queries = new ArrayList<>();
        for (String name : names) {
            String encoded = URLEncoder.encode(name, UTF_8);
            int last = queries.size() - 1;
            if (last >= 0 && queries.get(last).length() + encoded.length() < MOST_QUERY_CHARACTERS) {
                queries.set(last, queries.get(last) + "," + encoded);
            } else {
                queries.add(encoded);
            }
        }
        return queries;
    }

    private static double number(JsonNode metric, String part) {
        return metric.path(part).isNumber() ? metric.get(part).asDouble() : Double.NaN;
    }
}
