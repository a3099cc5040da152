package dev.ballast.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.testbed.BallastProcess;
import dev.ballast.testbed.BulkLoad;
import dev.ballast.testbed.Distribution;
import dev.ballast.testbed.KafkaBroker;
import dev.ballast.testbed.PoolSampler;
import dev.ballast.testbed.SearchCluster;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import tools.jackson.databind.JsonNode;

/** Compares the controller's signal, after the collector and Kafka, with a sampler that shares no code with them. */
@Isolated("Other servers on the same cores would make the load unsteady")
class BusyThreadsIT {
    private static final Duration WARM_UP = Duration.ofSeconds(12);
    private static final Duration WINDOW = Duration.ofMinutes(1);

    @TempDir
    Path temp;

    private record Measured(String load, Instant from, Instant to) {}

    @Test
    void matchAnIndependentSamplerOnElasticsearch() {
        compare(Distribution.ELASTICSEARCH_8);
    }

    @Test
    @Tag("cluster")
    void matchAnIndependentSamplerOnOpenSearch() {
        compare(Distribution.OPENSEARCH_2);
    }

    private void compare(Distribution distribution) {
        try (SearchCluster cluster = SearchCluster.of(distribution);
                KafkaBroker kafka = KafkaBroker.start()) {
            cluster.startNode("only", Map.of("thread_pool.write.size", "2"));
            Fixtures.createIndex(cluster, "logs", 2, "");
            Path config = Fixtures.write(
                    temp.resolve("ballast.yaml"),
                    "kafka: {bootstrap_servers: '%s'}\ntargets: {logs: {type: elasticsearch, url: '%s'}}"
                            .formatted(kafka.bootstrap(), cluster.url()));

            try (BallastProcess ballast =
                            BallastProcess.start(Map.of(), "run", "--config", config, "--format", "json");
                    PoolSampler sampler = PoolSampler.start(cluster)) {
                ballast.awaitEntry("kind", "decision");
                List<Measured> windows = List.of(
                        underLoad(cluster, "bulks of 5", 2, 5, Duration.ofMillis(5)),
                        underLoad(cluster, "bulks of 1,000", 1, 1000, Duration.ofMillis(20)));

                Path samples =
                        Fixtures.write(temp.resolve("samples.jsonl"), String.join("\n", kafka.read("ballast-metrics")));
                List<JsonNode> decisions = BallastProcess.run(
                                "replay", "--config", config, samples, "--all", "--format", "json")
                        .lines();
                windows.forEach(window -> assertClose(distribution, window, decisions, sampler));
            }
        }
    }

    private static Measured underLoad(SearchCluster cluster, String name, int clients, int documents, Duration pause) {
        try (BulkLoad _ =
                BulkLoad.start(cluster, new BulkLoad.Plan("logs", clients, documents, pause, Fixtures.PATIENCE))) {
            Instant from = Instant.now().plus(WARM_UP);
            Instant to = from.plus(WINDOW);
            Fixtures.eventually().until(() -> Instant.now().isAfter(to));
            return new Measured(name, from, to);
        }
    }

    private static void assertClose(
            Distribution distribution, Measured window, List<JsonNode> decisions, PoolSampler sampler) {
        DoubleSummaryStatistics ours = decisions.stream()
                .filter(decision -> decision.path("target").asString().equals("logs"))
                .filter(decision -> Fixtures.time(decision).isAfter(window.from())
                        && !Fixtures.time(decision).isAfter(window.to()))
                .mapToDouble(decision -> decision.at("/signals/busy_threads").asDouble())
                .summaryStatistics();
        double reference = sampler.mean(window.from(), window.to());
        double hertz = (double) sampler.readings(window.from(), window.to()) / WINDOW.toSeconds();
        System.out.printf(
                "%s, %s: Ballast %.3f busy threads, sampler %.3f at %.0f Hz%n",
                distribution, window.load(), ours.getAverage(), reference, hertz);

        assertThat(ours.getCount()).isGreaterThanOrEqualTo(11);
        assertThat(reference).as("the load is real").isGreaterThan(0.2);
        assertThat(ours.getAverage()).isCloseTo(reference, within(Math.max(0.1, 0.2 * reference)));
    }
}
