package dev.ballast.sources.flink;

import com.sun.net.httpserver.HttpServer;
import dev.ballast.state.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** A JobManager with one job of two vertices, for the faults and the kinds of source that a real one cannot give. */
final class FakeFlink implements AutoCloseable {
    static final String SOURCE = "a".repeat(32);
    static final String WORK = "b".repeat(32);

    final List<String> names = new ArrayList<>(List.of("clicks"));
    final Map<String, DoubleUnaryOperator> source = new HashMap<>(task(0.05));
    final Map<String, DoubleUnaryOperator> work = new HashMap<>(task(0.8));

    long now = 1_799_056_800_000L;
    String state = "RUNNING";
    boolean complete = true;
    boolean frozen;
    int reporting = 2;

    /** How long the subtasks had run when their metrics were last fetched. Each metric is a function of it. */
    double seconds = 600;

    private final long startedAt = now - 600_000;
    private final HttpServer server;

    FakeFlink() throws IOException {
        source.put("Source__in.numRecordsIn", time -> 500 * time);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] body = Json.MAPPER.writeValueAsBytes(reply(exchange.getRequestURI()));
            exchange.getResponseHeaders().set("Connection", "close");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
    }

    static Map<String, DoubleUnaryOperator> task(double busy) {
        return Map.of(
                "numRecordsIn", time -> 500 * time,
                "numRecordsOut", time -> 500 * time,
                "numBytesOut", time -> 50_000 * time,
                "accumulateBusyTimeMs", time -> 1000 * time * busy,
                "accumulateIdleTimeMs", time -> Double.isNaN(busy) ? 0 : 1000 * time * (1 - busy),
                "accumulateBackPressuredTimeMs", time -> 0,
                "busyTimeMsPerSecond", time -> 1000 * busy);
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Like the real one, it fetches metrics at only some polls. */
    void passFiveSeconds() {
        now += 5000;
        seconds += frozen || now % 15_000 != 0 ? 0 : 15;
    }

    private Object reply(URI request) {
        String path = request.getPath();
        if (path.endsWith("/metrics")) {
            return metrics(path.contains(WORK) ? work : source, request.getQuery());
        }
        return switch (path.substring(path.lastIndexOf('/'))) {
            case "/overview" ->
                Map.of(
                        "taskmanagers",
                        1,
                        "slots-total",
                        2,
                        "jobs-running",
                        2,
                        "jobs",
                        names.stream()
                                .map(name -> Map.of("jid", SOURCE, "name", name, "state", state))
                                .toList());
            case "/config" -> List.of();
            case "/checkpoints" -> Map.of("latest", Map.of("completed", Map.of("trigger_timestamp", now - 3000)));
            default -> job();
        };
    }

    private Object job() {
        List<Object> plan = List.of(
                Map.of("id", SOURCE),
                Map.of("id", WORK, "inputs", List.of(Map.of("id", SOURCE, "ship_strategy", "HASH"))));
        List<Map<String, Object>> vertices = Stream.of(SOURCE, WORK)
                .map(id -> Map.<String, Object>of(
                        "id",
                        id,
                        "name",
                        id.equals(SOURCE) ? "Source: in" : "work",
                        "status",
                        state,
                        "parallelism",
                        2,
                        "maxParallelism",
                        128,
                        "start-time",
                        startedAt,
                        "metrics",
                        Map.of("read-records-complete", complete)))
                .toList();
        return Map.of(
                "jid",
                SOURCE,
                "name",
                "clicks",
                "state",
                state,
                "now",
                now,
                "vertices",
                vertices,
                "plan",
                Map.of("nodes", plan));
    }

    private Object metrics(Map<String, DoubleUnaryOperator> metrics, String query) {
        List<String> asked = query == null
                ? List.copyOf(metrics.keySet())
                : List.of(query.replaceFirst(".*get=", "").split(","));
        return asked.stream()
                .filter(name -> metrics.keySet().containsAll(asked))
                .map(name -> {
                    double each = complete ? metrics.get(name).applyAsDouble(seconds) : 0;
                    return Map.of("id", name, "min", each, "max", each, "avg", each, "sum", each * reporting);
                })
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
