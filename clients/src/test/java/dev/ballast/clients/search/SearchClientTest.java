package dev.ballast.clients.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.ballast.clients.Endpoint;
import dev.ballast.clients.RemoteException;
import dev.ballast.clients.Secret;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchClientTest {
    private final List<String> seen = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            seen.add(path + " " + exchange.getRequestHeaders().getFirst("Authorization"));
            if (!path.endsWith("/hang")) {
                exchange.getResponseHeaders().add("Location", "/elsewhere");
                exchange.sendResponseHeaders(path.endsWith("/moved") ? 302 : 200, 0);
                exchange.getResponseBody().write((path.endsWith("/page") ? "<html>" : "{}").getBytes(UTF_8));
                exchange.close();
            }
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private SearchClient client(Secret apiKey) {
        return new SearchClient(new Endpoint(
                List.of(URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/proxy/")),
                null,
                null,
                apiKey,
                null));
    }

    @Test
    void readsItsSecretAtEachCallInEitherSpelling(@TempDir Path temp) throws IOException {
        Path key = Files.writeString(temp.resolve("key"), "id:key\r\n");
        try (SearchClient client = client(new Secret(Secret.Source.FILE, key.toString()))) {
            client.get("/a");
            Files.writeString(key, "cm90YXRlZA==\n");
            client.get("/b");
        }

        assertThat(seen).containsExactly("/proxy/a ApiKey aWQ6a2V5", "/proxy/b ApiKey cm90YXRlZA==");
    }

    @ParameterizedTest
    @CsvSource({"/moved, answered 302", "/page, the reply is not JSON", "/hang, gave no answer"})
    void failsWithTheCauseAndFollowsNoRedirect(String path, String cause) {
        try (SearchClient client = client(null)) {
            Duration deadline = path.equals("/hang") ? Duration.ofMillis(200) : SearchClient.DEADLINE;

            assertThatThrownBy(() -> client.get(path, deadline))
                    .isInstanceOf(RemoteException.class)
                    .hasMessageContaining(cause);
        }
        assertThat(seen).noneMatch(request -> request.contains("elsewhere"));
    }
}
