package dev.ballast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReleaseTest {
    private static final String HELD = """
            {"transient":{},"persistent":{"cluster.routing.rebalance.enable":"none","cluster.metadata.ballast_rebalance":"held"}}""";

    private final List<String> updates = new CopyOnWriteArrayList<>();
    private volatile String settings = HELD;
    private HttpServer cluster;

    /** It answers for its settings, and fails every other call. */
    @BeforeEach
    void start() throws IOException {
        cluster = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        cluster.createContext("/", exchange -> {
            if (exchange.getRequestMethod().equals("PUT")) {
                updates.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            }
            exchange.sendResponseHeaders(
                    exchange.getRequestURI().getPath().equals("/_cluster/settings") ? 200 : 503, 0);
            exchange.getResponseBody().write(settings.getBytes(UTF_8));
            exchange.close();
        });
        cluster.start();
    }

    @AfterEach
    void stop() {
        cluster.stop(0);
    }

    private Invocation release() {
        return Invocation.of(
                "release",
                "--elasticsearch",
                "http://127.0.0.1:" + cluster.getAddress().getPort());
    }

    @Test
    void releasesAClusterThatCannotListItsShards() {
        Invocation release = release();

        assertThat(release.status()).isZero();
        assertThat(release.out()).contains("is back to its default");
        assertThat(release.err()).contains("cannot be counted", "503");
        assertThat(updates).singleElement().asString().contains("\"cluster.routing.rebalance.enable\":null");
    }

    @Test
    void leavesASettingThatIsNotBallasts() {
        settings = HELD.replace("ballast_rebalance", "other");

        assertThat(release().out()).contains("nothing to release");
        assertThat(updates).isEmpty();
    }
}
