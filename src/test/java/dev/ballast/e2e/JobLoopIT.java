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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.flink.util.IOUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Three stateful jobs on real Kafka, each with another source of backlog, and Ballast on the same session cluster. */
@Tag("cluster")
@Order(2)
class JobLoopIT {
    private static final double SUBTASK_RATE = 50;
    private static final String CONFIG = """
            kafka: {bootstrap_servers: "%s"}
            targets:
              jobs/*: {type: flink, url: "%s", %s, max_rescaling: 2, shadow: adaptive}
              jobs/offsets: {type: flink, url: "%2$s", %3$s, consumer_group: "{name}"}
            """;
    private static final String QUICK =
            "policy: backlog, act: [grow, shrink], max_workers: 1, grow_backlog_time: 10s, settle: 20s, gate: 20s";

    private final List<Counting> jobs = new ArrayList<>();
    private KafkaBroker kafka;
    private FlinkSessionCluster flink;

    private record Counting(String name, String id, Workload workload, TopicLoad load) {}

    @BeforeEach
    void start() {
        kafka = KafkaBroker.start();
        flink = FlinkSessionCluster.startWithTaskManagers(
                2,
                14,
                Map.of(
                        "jobmanager.scheduler",
                        "adaptive",
                        "jobmanager.adaptive-scheduler.executing.cooldown-after-rescaling",
                        "1s"));
    }

    @AfterEach
    void stop() {
        jobs.forEach(job -> IOUtils.closeQuietly(job.load()));
        IOUtils.closeAllQuietly(flink, kafka);
    }

    @Test
    void jobsThatFallBehindAreGrownCatchUpAndAreShrunkWithTheirCountsExact(@TempDir Path temp) {
        Path config = Fixtures.write(
                temp.resolve("ballast.yaml"), CONFIG.formatted(kafka.bootstrap(), flink.restUrl(), QUICK));
        overload("beam", workload -> workload.submitBeam(flink, "--parallelism=1", "--maxParallelism=16"));
        overload("clicks", workload -> workload.submitFlink(flink));
        overload("offsets", workload -> workload.submitFlink(flink));
        Stream.of("controller", "collector")
                .forEach(job -> flink.run(Checkout.jobJar(), job, "--config", config.toString()));

        awaitEach(
                "caught up",
                decision -> counters(decision.path("from")) > 1
                        && decision.at("/signals/backlog_seconds").asDouble(Double.NaN) < 10);
        jobs.forEach(job -> job.load().setRate(SUBTASK_RATE / 5));
        awaitEach("shrunk", decision -> decision.path("action").asString().equals("scale_down"));

        jobs.forEach(this::assertGrownForItsBacklogAndNowSmaller);
        jobs.forEach(JobLoopIT::assertCountsExact);
        assertThat(journal())
                .as("the shadow's advice, with the capacity that it learned")
                .filteredOn(entry ->
                        entry.has("shadow") && entry.path("action").asString().equals("scale_up"))
                .anySatisfy(advice -> assertThat(advice.at("/signals/capacity").asDouble(0))
                        .isCloseTo(SUBTASK_RATE, withinPercentage(40)));
        assertThat(values(journal(), "/target")).noneMatch(OwnJobs::include);
        assertThat(kafka.read("ballast-dead-letter")).isEmpty();
        assertThat(BallastProcess.run("check", "--config", config).out())
                .contains("it can be rescaled safely", "the offsets of \"offsets\" can be read");
    }

    private void overload(String name, Function<Workload, String> submit) {
        Workload workload = Workload.create(kafka, name, 8, SUBTASK_RATE);
        TopicLoad load = TopicLoad.start(kafka, workload.inputTopic(), 2 * SUBTASK_RATE);
        jobs.add(new Counting(name, submit.apply(workload), workload, load));
    }

    private void assertGrownForItsBacklogAndNowSmaller(Counting job) {
        List<JsonNode> decisions = decisions(job, journal());
        List<JsonNode> growth = decisions.stream()
                .filter(decision -> decision.path("action").asString().equals("scale_up"))
                .toList();
        assertThat(growth).as("%s", decisions).hasSizeBetween(1, 2);
        assertThat(growth.get(0).path("reason").asString()).as("%s", decisions).isEqualTo("backlog");
        assertThat(growth.get(0).at("/signals/throughput").asDouble()).isCloseTo(SUBTASK_RATE, withinPercentage(40));

        int largest = counters(growth.getLast().path("to"));
        eventually()
                .until(
                        () -> flink.rest("/jobs/" + job.id()).at("/vertices/1"),
                        counter -> counter.path("status").asString("").equals("RUNNING")
                                && counter.path("parallelism").asInt() < largest);
    }

    /** Only a record that arrives after the last restart shows what state was kept, so a burst goes first. */
    private static void assertCountsExact(Counting job) {
        long before = total(job.load().sent());
        job.load().setRate(2 * SUBTASK_RATE);
        eventually().until(() -> total(job.load().sent()) > before + 100);
        job.load().setRate(0);
        eventually()
                .untilAsserted(() ->
                        assertThat(job.workload().counts()).isEqualTo(job.load().sent()));
    }

    private static long total(Map<String, KeyCount> counts) {
        return counts.values().stream().mapToLong(KeyCount::count).sum();
    }

    /** The subtasks of the vertex that counts. */
    private static int counters(JsonNode size) {
        return size.at("/parallelism/1").asInt(0);
    }

    private void awaitEach(String what, Predicate<JsonNode> wanted) {
        await(what)
                .atMost(Duration.ofMinutes(4))
                .pollInterval(Duration.ofSeconds(2))
                .pollInSameThread()
                .untilAsserted(() -> {
                    List<JsonNode> journal = journal();
                    jobs.forEach(job -> assertThat(decisions(job, journal)).anyMatch(wanted));
                });
    }

    private static List<JsonNode> decisions(Counting job, List<JsonNode> journal) {
        return journal.stream()
                .filter(entry -> entry.has("action")
                        && !entry.has("shadow")
                        && entry.path("target").asString().equals("jobs/" + job.name()))
                .toList();
    }

    private List<JsonNode> journal() {
        return kafka.read("ballast-journal").stream().map(Json.MAPPER::readTree).toList();
    }
}
