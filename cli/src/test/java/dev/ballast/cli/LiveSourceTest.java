package dev.ballast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Against a cluster of one node that has no data stream API. */
class LiveSourceTest {
    private record Reply(int status, String body) {}

    private static final String SHARDS = "/_cat/shards";

    private final Map<String, Reply> replies = new ConcurrentHashMap<>();
    private final Set<String> methods = ConcurrentHashMap.newKeySet();
    private final AtomicInteger queryMs = new AtomicInteger();
    private HttpServer server;

    @BeforeEach
    void start() throws IOException {
        replies.put("/_cluster/settings", new Reply(200, "{\"persistent\":{},\"transient\":{}}"));
        replies.put("/_nodes/os", new Reply(200, """
                {"nodes":{"A":{"name":"a","version":"8.19.0","roles":["data"],"os":{"allocated_processors":1}}}}"""));
        replies.put("/_nodes/stats/fs", new Reply(200, """
                {"nodes":{"A":{"fs":{"total":{"total_in_bytes":90,"available_in_bytes":70}}}}}"""));
        replies.put("/_data_stream", new Reply(400, "{\"error\":\"no handler found for uri [/_data_stream]\"}"));
        replies.put(SHARDS, new Reply(200, """
                [{"index":"busy","shard":"0","prirep":"p","state":"STARTED","node":"a","store":"9","search.query_time":"GROWING"},
                 {"index":"calm","shard":"0","prirep":"p","state":"STARTED","node":"a","store":"9","search.query_time":"7000"}]"""));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    private void answer(HttpExchange exchange) throws IOException {
        methods.add(exchange.getRequestMethod());
        Reply reply = replies.getOrDefault(exchange.getRequestURI().getPath(), new Reply(200, "{}"));
        exchange.sendResponseHeaders(reply.status, 0);
        exchange.getResponseBody()
                .write(reply.body
                        .replace("GROWING", "" + queryMs.addAndGet(100))
                        .getBytes(UTF_8));
        exchange.close();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private Invocation run(String command, String watch) {
        return Invocation.of(command, "http://127.0.0.1:" + server.getAddress().getPort(), "--watch", watch);
    }

    @Test
    void heatIsTheGrowthOfTheCountersAndNothingIsChanged() {
        JsonNode shards = run("snapshot", "1s").lines().get(0).get("shards");

        assertThat(shards.at("/0/search_heat").asDouble()).isPositive();
        assertThat(shards.at("/1/search_heat").asDouble()).isZero();
        assertThat(methods).containsExactly("GET");
    }

    @Test
    void saysWhatItCouldNotSee() {
        replies.put("/_nodes/shutdown", new Reply(403, "{}"));

        assertThat(run("plan", "0s").out()).contains("balances disk only", "registered for shutdown cannot be seen");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /_data_stream | 403 | {"error":{"reason":"needs a privilege"}} | answered 403: needs a privilege
            /_data_stream | 400 | {"error":{"reason":"bad parameter"}}     | answered 400: bad parameter
            /_cat/shards  | 503 | {"error":{"reason":"no master"}}         | answered 503: no master
            /_cat/shards  | 200 | {}                                       | the reply is not a list
            /_cat/shards  | 200 | [{"index":                               | the reply is not JSON
            /_cat/shards  | 200 | [{"index":"a"}]                          | shard is missing
            """)
    void failsWithTheCallAndItsCause(String path, int status, String body, String cause) {
        replies.put(path, new Reply(status, body));

        Invocation run = run("plan", "0s");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("GET " + path, cause);
    }
}
