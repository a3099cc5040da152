package dev.ballast.sinks.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.ballast.clients.Endpoint;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BulkIndexerTest {

    @Test
    void retriesWhatMayPassAndDropsOnlyWhatNeverCan() throws IOException {
        Deque<String> replies = new ArrayDeque<>(List.of("503 {}", "200 {}", """
                200 {"items":[{"index":{"status":201}},{"index":{"status":429}},
                {"index":{"status":400,"error":{"type":"document_parsing_exception"}}}]}"""));
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String[] reply = replies.pop().split(" ", 2);
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(Integer.parseInt(reply[0]), 0);
            exchange.getResponseBody().write(reply[1].getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        Endpoint endpoint = new Endpoint(
                List.of(URI.create("http://127.0.0.1:" + server.getAddress().getPort())), null, null, null, null);
        AtomicInteger dropped = new AtomicInteger();
        List<String> entries = List.of("{\"id\":\"a\"}", "{\"id\":\"b\"}", "{\"id\":\"c\"}");

        try (BulkIndexer indexer = new BulkIndexer(new JournalIndex(endpoint, "journal"), dropped::incrementAndGet)) {
            assertThat(indexer.index(List.of("{\"id\":\"torn"))).isEmpty();
            assertThat(indexer.index(entries)).isEqualTo(entries);
            assertThat(indexer.index(entries)).containsExactly(entries.get(1));
            assertThat(dropped).hasValue(2);
        } finally {
            server.stop(0);
        }
    }
}
