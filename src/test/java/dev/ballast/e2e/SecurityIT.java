package dev.ballast.e2e;

import static dev.ballast.e2e.Fixtures.eventually;
import static dev.ballast.e2e.Fixtures.values;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.state.Json;
import dev.ballast.testbed.BallastProcess;
import dev.ballast.testbed.KafkaBroker;
import dev.ballast.testbed.SearchCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecurityIT {
    private static final String PASSWORD = "planted-search-password";
    private static final String ROLES = """
            watcher:
              cluster: [monitor]
              indices: [{names: ["*"], privileges: [monitor]}]
            blind:
              cluster: [monitor]
            scribe:
              indices: [{names: [ballast-journal], privileges: [create_index, index]}]
            """;

    private static SearchCluster cluster;

    @TempDir
    Path temp;

    @BeforeAll
    static void start() {
        cluster = SearchCluster.secured(
                ROLES,
                Stream.of("watcher", "blind", "scribe")
                        .map(name -> new SearchCluster.User(name, PASSWORD, name))
                        .toList());
        cluster.startNode("only", Map.of());
        Fixtures.createIndex(cluster, "logs", 1, "");
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Test
    void runsOverTlsAndSaslWithTheLeastPrivilegesAndShowsNoSecret() throws IOException {
        try (KafkaBroker kafka = KafkaBroker.startSecured()) {
            Fixtures.write(
                    temp.resolve("jaas"),
                    "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"%s\" password=\"%s\";\n"
                            .formatted(kafka.user(), kafka.password()));
            Path config = Fixtures.write(temp.resolve("ballast.yaml"), """
                    kafka:
                      bootstrap_servers: %s
                      properties:
                        security.protocol: SASL_SSL
                        sasl.mechanism: PLAIN
                        sasl.jaas.config: {file: jaas}
                        ssl.truststore.type: PEM
                        ssl.truststore.location: %s
                    journal: {url: "%s", ca: %s, username: scribe, password: {env: SEARCH_PASSWORD}}
                    targets:
                      logs: {type: elasticsearch, url: "%3$s", ca: %4$s, username: watcher, password: {env: SEARCH_PASSWORD}}
                    """.formatted(
                            kafka.securedBootstrap(), kafka.caFile(), cluster.url(), cluster.caFile()));
            Map<String, String> env = Map.of(
                    "SEARCH_PASSWORD", PASSWORD, "JAVA_TOOL_OPTIONS", "-Dorg.slf4j.simpleLogger.defaultLogLevel=info");
            BallastProcess.Result check = BallastProcess.run(env, "check", "--config", config);
            assertThat(check.status()).as(check.out()).isZero();
            assertThat(check.out()).contains("the shards cannot be surveyed", "view_index_metadata");

            try (BallastProcess ballast = BallastProcess.start(env, "run", "--config", config, "--format", "json")) {
                ballast.awaitEntry("reason", "right_size");
                assertThat(ballast.awaitEntry("target", "logs/shards")
                                .path("explanation")
                                .asString())
                        .contains("403");
                badSamplesGoToTheDeadLetterTopic(kafka);
                assertThat(BallastProcess.run(env, "pause", "logs", "--config", config)
                                .status())
                        .isZero();
                String id = ballast.awaitEntry("reason", "paused").path("id").asString();
                eventually()
                        .untilAsserted(() -> assertThat(values(
                                        cluster.request("GET", "/ballast-journal/_search?size=100", null)
                                                .at("/hits/hits")
                                                .valueStream()
                                                .toList(),
                                        "/_id"))
                                .contains(id));
                ballast.stop();

                List<String> everything = new ArrayList<>(List.of(ballast.log(), check.out(), check.err()));
                everything.addAll(kafka.read("ballast-journal"));
                try (Stream<Path> files = Files.walk(temp.resolve("ballast-state"))) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        everything.add(new String(Files.readAllBytes(file), UTF_8));
                    }
                }
                assertThat(everything).noneMatch(text -> text.contains(PASSWORD) || text.contains(kafka.password()));
            }
        }
    }

    private static void badSamplesGoToTheDeadLetterTopic(KafkaBroker kafka) {
        kafka.send("ballast-metrics", "logs", "not json".getBytes(UTF_8));
        kafka.send(
                "ballast-metrics",
                "other",
                "{\"kind\":\"cluster\",\"target\":\"other\",\"time\":1,\"nodes\":[\"a\"]}".getBytes(UTF_8));
        eventually()
                .untilAsserted(() -> assertThat(
                                kafka.read("ballast-dead-letter").stream().map(Json.MAPPER::readTree))
                        .extracting(
                                bad -> bad.path("reason").asString(),
                                bad -> bad.path("record").asString().substring(0, 8))
                        .containsExactly(tuple("malformed", "not json"), tuple("unknown_target", "{\"kind\":")));
    }

    @Test
    void acceptsAnApiKey() {
        String key = cluster.request("POST", "/_security/api_key", """
                {"name":"ballast","role_descriptors":{"r":{"cluster":["monitor"],"indices":[{"names":["*"],"privileges":["monitor"]}]}}}
                """)
                .path("encoded")
                .asString();

        BallastProcess.Result check = BallastProcess.run(
                Map.of("BALLAST_API_KEY", key), "check", "--elasticsearch", cluster.url(), "--ca", cluster.caFile());

        assertThat(check.status()).as(check.out()).isZero();
    }

    @Test
    void checkSaysHowToFixTrustCredentialsAndPrivileges() {
        assertCheckFails("username: watcher, password: {env: RIGHT}", "TLS handshake", "set ca to");
        String trusted = "ca: " + cluster.caFile() + ", ";
        assertCheckFails(trusted + "username: watcher, password: {env: WRONG}", "401", "give a credential");
        assertCheckFails(
                trusted + "username: watcher, password: {env: UNSET}", "the variable UNSET", "provide that secret");
        assertCheckFails(trusted + "username: blind, password: {env: RIGHT}", "403", "the index privilege monitor");
        assertCheckFails(
                trusted
                        + "username: watcher, password: {env: RIGHT}, policy: ingest-load, max_nodes: 3, act: shrink, webhook: {url: '"
                        + cluster.url() + "'}",
                "403",
                "grant the cluster privilege manage");
    }

    private void assertCheckFails(String settings, String cause, String fix) {
        Path config = Fixtures.write(
                temp.resolve("check.yaml"),
                "targets: {logs: {type: elasticsearch, url: '" + cluster.url() + "', " + settings + "}}");

        BallastProcess.Result check =
                BallastProcess.run(Map.of("RIGHT", PASSWORD, "WRONG", "not-the-password"), "check", "--config", config);

        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out()).contains(cause, fix).doesNotContain(PASSWORD, "not-the-password");
    }
}
