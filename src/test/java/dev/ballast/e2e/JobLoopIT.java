package dev.ballast.e2e;

import static dev.ballast.e2e.Fixtures.eventually;
import static dev.ballast.e2e.Fixtures.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import dev.ballast.state.Json;
import dev.ballast.state.config.OwnJobs;
import dev.ballast.testbed.BallastProcess;
import dev.ballast.testbed.Checkout;
import dev.ballast.testbed.FlinkSessionCluster;
import dev.ballast.testbed.KafkaBroker;
import dev.ballast.testbed.KeyCount;
import dev.ballast.testbed.TopicLoad;
import dev.ballast.testbed.Workload;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Three stateful jobs on real Kafka, each with another source of backlog, and Ballast on the same session cluster. */
@Tag("cluster")
class JobLoopIT {
    private static final double SUBTASK_RATE = 50;
    private static final Duration PATIENCE = Duration.ofMinutes(4);
    private static final List<String> NAMES = List.of("clicks", "beam", "offsets");
    private static final String CONFIG = """
            kafka: {bootstrap_servers: "%s"}
            targets:
              jobs/*: {type: flink, url: "%s", %s, max_rescaling: 2}
              jobs/offsets: {type: flink, url: "%2$s", %3$s, consumer_group: "{name}"}
            """;
    private static final String QUICK =
            "policy: backlog, act: [grow, shrink], max_workers: 1, grow_backlog_time: 15s, settle: 20s, gate: 20s";

    @Test
    void jobsThatFallBehindAreGrownCatchUpAndAreShrunkWithTheirCountsExact(@TempDir Path temp) {
        Map<String, String> adaptive = Map.of(
                "jobmanager.scheduler",
                "adaptive",
                "jobmanager.adaptive-scheduler.executing.cooldown-after-rescaling",
                "1s",
                "execution.checkpointing.dir",
                temp.toUri().toString());
        Map<String, TopicLoad> loads = new HashMap<>();
        try (KafkaBroker kafka = KafkaBroker.start();
                FlinkSessionCluster flink = FlinkSessionCluster.startWithTaskManagers(2, 14, adaptive)) {
            Path config = Fixtures.write(
                    temp.resolve("ballast.yaml"), CONFIG.formatted(kafka.bootstrap(), flink.restUrl(), QUICK));
            Map<String, Workload> workloads = new HashMap<>();
            for (String name : NAMES) {
                workloads.put(name, Workload.create(kafka, name, 8, SUBTASK_RATE));
                loads.put(name, TopicLoad.start(kafka, workloads.get(name).inputTopic(), 2 * SUBTASK_RATE));
            }
            Map<String, String> ids = Map.of(
                    "beam", workloads.get("beam").submitBeam(flink, "--parallelism=1", "--maxParallelism=16"),
                    "clicks", workloads.get("clicks").submitFlink(flink),
                    "offsets", workloads.get("offsets").submitFlink(flink));
            // Ballast must find them behind, and not merely hot.
            eventually()
                    .until(() -> flink.rest("/jobs/" + ids.get("offsets"))
                                    .path("duration")
                                    .asLong()
                            > 10_000);
            Stream.of("controller", "collector")
                    .forEach(job -> flink.run(Checkout.jobJar(), job, "--config", config.toString()));

            awaitEach(
                    kafka,
                    "caught up",
                    decision -> counters(decision.path("from")) > 1
                            && decision.at("/signals/backlog_seconds").asDouble(Double.NaN) < 10);
            loads.values().forEach(load -> load.setRate(SUBTASK_RATE / 5));
            awaitEach(
                    kafka,
                    "shrunk",
                    decision -> decision.path("action").asString().equals("scale_down"));

            for (String name : NAMES) {
                int largest = decisions(kafka, name).stream()
                        .mapToInt(decision -> counters(decision.path("to")))
                        .max()
                        .orElseThrow();
                eventually()
                        .until(
                                () -> flink.rest("/jobs/" + ids.get(name)),
                                job -> job.at("/vertices/1/status").asString("").equals("RUNNING")
                                        && job.at("/vertices/1/parallelism").asInt() < largest);
            }
            // Only a record that arrives after the last restart shows what state was kept.
            Map<String, KeyCount> before = loads.get("beam").sent();
            eventually()
                    .until(
                            () -> loads.get("beam").sent(),
                            sent -> sent.entrySet().stream()
                                            .filter(key -> !key.getValue().equals(before.get(key.getKey())))
                                            .count()
                                    >= 50);
            loads.values().forEach(load -> load.setRate(0));
            for (String name : NAMES) {
                eventually()
                        .untilAsserted(() -> assertThat(workloads.get(name).counts())
                                .isNotEmpty()
                                .isEqualTo(loads.get(name).sent()));
                assertGrownForItsBacklog(decisions(kafka, name));
            }
            assertThat(values(journal(kafka), "/target")).noneMatch(OwnJobs::include);
            assertThat(kafka.read("ballast-dead-letter")).isEmpty();
            BallastProcess.Result check = BallastProcess.run("check", "--config", config);
            assertThat(check.out())
                    .contains("jobs/beam: it can be rescaled safely")
                    .doesNotContain("FAIL");
        } finally {
            loads.values().forEach(TopicLoad::close);
        }
    }

    private static void assertGrownForItsBacklog(List<JsonNode> decisions) {
        List<JsonNode> growth = decisions.stream()
                .filter(decision -> decision.path("action").asString().equals("scale_up"))
                .toList();
        assertThat(growth).as("%s", decisions).hasSizeBetween(1, 2);
        assertThat(growth.get(0).path("reason").asString()).as("%s", decisions).isEqualTo("backlog");
        assertThat(growth.get(0).at("/signals/throughput").asDouble()).isCloseTo(SUBTASK_RATE, withinPercentage(40));
    }

    /** The subtasks of the vertex that counts. */
    private static int counters(JsonNode size) {
        return size.at("/parallelism/1").asInt(0);
    }

    private static void awaitEach(KafkaBroker kafka, String what, Predicate<JsonNode> wanted) {
        await(what)
                .atMost(PATIENCE)
                .pollInterval(Duration.ofSeconds(3))
                .untilAsserted(() ->
                        NAMES.forEach(name -> assertThat(decisions(kafka, name)).anyMatch(wanted)));
    }

    private static List<JsonNode> decisions(KafkaBroker kafka, String name) {
        return journal(kafka).stream()
                .filter(entry ->
                        entry.has("action") && entry.path("target").asString().equals("jobs/" + name))
                .toList();
    }

    private static List<JsonNode> journal(KafkaBroker kafka) {
        return kafka.read("ballast-journal").stream().map(Json.MAPPER::readTree).toList();
    }
}
