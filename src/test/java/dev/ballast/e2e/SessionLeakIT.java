package dev.ballast.e2e;

import static dev.ballast.e2e.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.Json;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardStatus;
import dev.ballast.state.sample.SurveyPage;
import dev.ballast.testbed.Checkout;
import dev.ballast.testbed.FlinkSessionCluster;
import dev.ballast.testbed.KafkaBroker;
import dev.ballast.testbed.SessionRemains;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The job jar on a stock session cluster, with nothing added to its {@code lib/}. */
@Tag("cluster")
class SessionLeakIT {
    private static final String METRICS = "ballast-metrics";
    private static final String TARGET = "logs/shards";
    private static final int NODES = 14;
    /** By then a child has loaded the native library, and is solving. */
    private static final Duration WELL_BEGUN = Duration.ofMillis(900);

    /** Flink itself keeps a job's jar and its record for an hour. */
    private static final Map<String, String> PROMPT_CLEANING =
            Map.of("blob.service.cleanup.interval", "1", "jobstore.max-capacity", "1");

    private long time = Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();

    @Test
    void tenSubmissionsCancelledDuringASolveLeaveNoMoreBehindThanOne(@TempDir Path temp) {
        try (KafkaBroker kafka = KafkaBroker.start();
                FlinkSessionCluster flink = FlinkSessionCluster.start(1, Map.of(), PROMPT_CLEANING)) {
            Path config = Fixtures.write(temp.resolve("ballast.yaml"), """
                    kafka: {bootstrap_servers: "%s"}
                    targets: {logs: {type: elasticsearch, placement: {stop_at: 1}}}
                    """.formatted(kafka.bootstrap()));
            SessionRemains afterOne = null;

            for (int submission = 1; submission <= 10; submission++) {
                String job = flink.run(Checkout.jobJar(), "controller", "--config", config.toString());
                if (submission == 10) {
                    awaitAdvice(kafka);
                }
                ProcessHandle solver = awaitSolve(kafka, flink);
                flink.cancel(job);
                eventually().until(() -> flink.jobState(job).equals("CANCELED"));
                assertThat(solver.isAlive()).isFalse();
                assertThat(flink.rest("/jobs/" + job + "/exceptions").at("/exceptionHistory/entries"))
                        .isEmpty();
                if (afterOne == null) {
                    eventually()
                            .untilAsserted(() ->
                                    assertThat(flink.remains().files()).noneMatch(file -> file.contains("blob_")));
                    afterOne = flink.remains();
                }
            }

            SessionRemains one = afterOne;
            eventually().untilAsserted(() -> {
                SessionRemains ten = flink.remains();
                assertThat(ten.files()).hasSizeLessThanOrEqualTo(one.files().size());
                assertThat(ten.classLoaders()).isLessThanOrEqualTo(one.classLoaders());
            });
            System.out.printf("Measured remains after one: %s%nMeasured remains after ten: %s%n", one, flink.remains());
            assertThat(flink.taskManagerChildren()).isEmpty();
            assertThat(flink.rest("/overview").path("taskmanagers").asInt()).isOne();
        }
    }

    /** The nine cancellations before have not harmed the tenth job's planning. */
    private void awaitAdvice(KafkaBroker kafka) {
        int before = kafka.read("ballast-journal").size();
        eventually().until(() -> {
            passMinutes(kafka, 1);
            return kafka.read("ballast-journal").stream().skip(before).anyMatch(entry -> entry.contains("move_shards"));
        });
    }

    private ProcessHandle awaitSolve(KafkaBroker kafka, FlinkSessionCluster flink) {
        return eventually()
                .pollInterval(Duration.ofMillis(100))
                .until(
                        () -> {
                            List<ProcessHandle> children = flink.taskManagerChildren();
                            if (children.isEmpty()) {
                                passMinutes(kafka, 2);
                            }
                            return children.stream()
                                    .filter(child -> child.info()
                                                    .totalCpuDuration()
                                                    .orElse(Duration.ZERO)
                                                    .compareTo(WELL_BEGUN)
                                            > 0)
                                    .findFirst();
                        },
                        Optional::isPresent)
                .orElseThrow();
    }

    /** Each minute is a window. The shards are of such heat that no plan makes the nodes quite even. */
    private void passMinutes(KafkaBroker kafka, int minutes) {
        for (int minute = 0; minute < minutes; minute++) {
            time += Units.MINUTE;
            Random heat = new Random(1);
            List<DataNode> nodes = IntStream.range(0, NODES)
                    .mapToObj(node -> DataNode.of("n" + node, 8, 1024 * Units.GB, Map.of()))
                    .toList();
            List<CopyReading> copies = IntStream.range(0, 6 * NODES)
                    .mapToObj(shard -> new CopyReading(
                            "books",
                            shard,
                            true,
                            "n" + shard % NODES,
                            null,
                            Units.GB,
                            (long) (heat.nextDouble() * time),
                            0L,
                            null))
                    .toList();
            Stream.of(
                            new SurveyPage(
                                    TARGET,
                                    time,
                                    1,
                                    1,
                                    Units.MINUTE,
                                    new Survey(time, Map.of(), nodes, List.of(), copies)),
                            new ShardStatus(
                                    TARGET,
                                    time,
                                    new ShardHealth(ShardHealth.Status.GREEN, true),
                                    ShardStatus.Balancer.CLUSTER))
                    .forEach(sample -> kafka.send(METRICS, TARGET, Json.MAPPER.writeValueAsBytes(sample)));
        }
    }
}
