package dev.ballast.e2e;

import static dev.ballast.e2e.Fixtures.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.ballast.state.Json;
import dev.ballast.testbed.BallastProcess;
import dev.ballast.testbed.BulkLoad;
import dev.ballast.testbed.Distribution;
import dev.ballast.testbed.SearchCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class AdviceIT {

    @Test
    void advisesWithNoSetUpAndCarriesOnFromItsStateFolder(@TempDir Path temp) throws IOException {
        Path state = temp.resolve("state of logs");
        try (SearchCluster cluster = SearchCluster.of(Distribution.ELASTICSEARCH_8)) {
            cluster.startNode("only", Map.of("thread_pool.write.size", "1", "thread_pool.write.queue_size", "10"));
            Fixtures.createIndex(cluster, "logs", 4, "");
            Object[] run = {"run", "--elasticsearch", cluster.url(), "--state", state, "--format", "json"};

            List<JsonNode> before;
            try (BallastProcess ballast = BallastProcess.start(Map.of(), run);
                    BulkLoad load = BulkLoad.start(
                            cluster, new BulkLoad.Plan("logs", 8, 200, Duration.ZERO, Fixtures.PATIENCE))) {
                JsonNode advice = ballast.awaitEntry("action", "scale_up");
                assertThat(load.rejections()).isPositive();
                assertThat(advice.path("target").asString()).isEqualTo("testbed");
                assertThat(advice.path("advice").asBoolean()).isTrue();
                assertThat(advice.at("/to/nodes").asInt()).isEqualTo(2);

                assertThat(BallastProcess.run(run).err()).contains("is in use by another");
                assertThat(BallastProcess.run("pause", "--state", state).status())
                        .isZero();
                Fixtures.eventually()
                        .untilAsserted(() -> assertThat(ballast.journal())
                                .filteredOn(
                                        entry -> entry.path("reason").asString().equals("paused"))
                                .extracting(entry -> entry.path("target").asString())
                                .containsExactlyInAnyOrder("testbed", "testbed/shards"));
                ballast.stop();
                assertThat(ballast.log()).contains("Saved the state");
                assertThat(ballast.temporaryFolder()).isEmptyDirectory();
                before = ballast.journal();
            }

            // A controller without its state would journal its first tick, before it had even heard of the pause.
            try (BallastProcess ballast = BallastProcess.start(Map.of(), run)) {
                await().pollDelay(Duration.ofSeconds(20))
                        .atMost(Fixtures.PATIENCE)
                        .until(() -> ballast.log().contains("Carrying on"));
                assertThat(ballast.journal()).isEmpty();
            }

            // That one was killed without warning.
            try (BallastProcess ballast = BallastProcess.start(Map.of(), run)) {
                assertThat(BallastProcess.run("resume", "--state", state).status())
                        .isZero();
                ballast.awaitEntry("reason", "right_size");
                assertThat(ballast.log()).contains("Carrying on");
            }
            List<JsonNode> file = Files.readAllLines(state.resolve("journal.jsonl")).stream()
                    .map(Json.MAPPER::readTree)
                    .toList();
            assertThat(file).startsWith(before.toArray(JsonNode[]::new));
            assertThat(values(file, "/id")).doesNotHaveDuplicates();
        }
    }
}
