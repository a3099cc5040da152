package dev.ballast.e2e;

import static dev.ballast.e2e.Fixtures.eventually;
import static dev.ballast.e2e.Fixtures.time;
import static dev.ballast.e2e.Fixtures.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.testbed.BallastProcess;
import dev.ballast.testbed.BulkLoad;
import dev.ballast.testbed.ClosedLoop;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("cluster")
@Order(3)
class ClosedLoopIT {

    @Test
    void growsUnderOverloadThenDrainsAndRemovesANodeWithoutLosingADocument() {
        try (ClosedLoop loop = new ClosedLoop(true)) {
            BallastProcess.Result check = BallastProcess.run("check", "--config", loop.config());
            assertThat(check.status()).as(check.out()).isZero();
            List<String> jobs = Stream.of("controller", "collector", "indexer")
                    .map(loop::submit)
                    .toList();
            loop.awaitReason("right_size");

            BulkLoad load = loop.overload();
            try (load) {
                loop.kubelet().awaitReady(3);
                eventually()
                        .until(() -> loop.search()
                                .request("GET", "/_cat/shards/logs?format=json", null)
                                .valueStream()
                                .anyMatch(copy -> copy.path("node").asString("").equals("logs-data-2")
                                        && copy.path("docs").asLong(0) > 0));
            }
            assertThat(load.rejections()).isPositive();

            loop.kubelet().awaitReady(2);
            loop.search().awaitNodes(3);
            assertThat(loop.kubelet().stops())
                    .extracting("node", "shardCopies")
                    .containsExactly(tuple("logs-data-2", 0));
            assertThat(load.acknowledged()).isPositive();
            assertThat(load.countMissing()).isZero();
            eventually()
                    .untilAsserted(
                            () -> assertThat(Fixtures.excluded(loop.search())).isEmpty());

            assertJournalTellsTheStory(loop);
            assertThat(loop.kafka().read("ballast-dead-letter")).isEmpty();
            for (String job : jobs) {
                assertThat(loop.flink().jobState(job)).isEqualTo("RUNNING");
                assertThat(loop.flink().rest("/jobs/" + job + "/exceptions").at("/exceptionHistory/entries"))
                        .isEmpty();
                assertThat(loop.flink()
                                .rest("/jobs/" + job + "/checkpoints")
                                .at("/counts/completed")
                                .asInt())
                        .isPositive();
            }

            stopsFightingWhenItsChangeIsReverted(loop);
        }
    }

    private static void assertJournalTellsTheStory(ClosedLoop loop) {
        eventually()
                .untilAsserted(() -> assertThat(values(
                                loop.journal().stream()
                                        .filter(entry -> entry.path("status")
                                                .asString("")
                                                .equals("applied"))
                                        .toList(),
                                "/request/kind"))
                        .containsSubsequence("resize", "reroute", "exclude", "resize", "include"));
        List<JsonNode> journal = loop.journal();
        assertThat(values(journal, "/action")).containsSubsequence("scale_up", "scale_down");

        assertThat(journal)
                .as("a drain by plan")
                .anyMatch(entry -> entry.path("action").asString("").equals("move_shards")
                        && entry.path("reason").asString().equals("draining"));
        JsonNode shrink = journal.stream()
                .filter(entry -> entry.path("action").asString("").equals("scale_down"))
                .findFirst()
                .orElseThrow();
        JsonNode gate = journal.stream()
                .filter(entry -> entry.path("reason").asString("").equals("gate")
                        && time(entry).isBefore(time(shrink)))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        assertThat(Duration.between(time(gate), time(shrink))).isGreaterThanOrEqualTo(ClosedLoop.GATE);

        eventually()
                .untilAsserted(() -> assertThat(values(
                                loop.search()
                                        .request("GET", "/ballast-journal/_search?size=1000", null)
                                        .at("/hits/hits")
                                        .valueStream()
                                        .toList(),
                                "/_id"))
                        .containsAll(values(journal, "/id")));
    }

    /** cloud-on-k8s 8914, on a real API server. */
    private static void stopsFightingWhenItsChangeIsReverted(ClosedLoop loop) {
        loop.kubernetes()
                .kubectl("-n", ClosedLoop.NAMESPACE, "scale", "statefulset", ClosedLoop.STATEFUL_SET, "--replicas=3");
        loop.awaitReason("reverted");

        assertThat(BallastProcess.run("resume", "logs", "--config", loop.config())
                        .status())
                .isZero();
        loop.awaitReason("gate");
        assertThat(loop.kubelet().history()).extracting("replicas").containsExactly(2, 3, 2, 3);
    }
}
