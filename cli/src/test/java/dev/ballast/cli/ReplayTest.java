package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final long START = Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();

    @TempDir
    Path temp;

    private Path config;

    @BeforeEach
    void configure() throws IOException {
        config = Files.writeString(temp.resolve("ballast.yaml"), """
                targets:
                  "logs*": {type: elasticsearch, policy: ingest-load, storage: remote, act: [grow, shrink], max_nodes: 8}
                """);
    }

    private static List<String> second(String target, int second, int queue) {
        String head = "\"target\":\"" + target + "\",\"time\":" + (START + second * 1000L);
        return List.of(
                "{\"kind\":\"cluster\"," + head
                        + ",\"nodes\":[\"es-0\"],\"node_memory_gb\":16,\"indices\":40,\"shards\":200,\"mapping_bytes\":2000000}",
                "{\"kind\":\"node\"," + head
                        + ",\"node\":\"es-0\",\"pools\":{\"write\":{\"size\":8,\"active\":8,\"queue\":" + queue
                        + ",\"task_ms\":200}}}");
    }

    private Invocation replay(List<String> lines, Object... options) throws IOException {
        Path file = Files.write(temp.resolve("metrics.jsonl"), lines);
        return Invocation.of(
                Stream.concat(Stream.of("replay", "--config", config, file, "--format", "json"), Stream.of(options))
                        .toArray());
    }

    @Test
    void printsChangesAsAdviceAndReportsBadLinesWhileTheRestGoOn() throws IOException {
        List<String> lines = new ArrayList<>(IntStream.range(0, 30)
                .boxed()
                .flatMap(second -> second("logs", second, 300).stream())
                .toList());
        lines.add(2, "Export of Monday");
        lines.add(5, second("metrics", 0, 0).get(0));

        Invocation replay = replay(lines);

        assertThat(replay.status()).isZero();
        assertThat(replay.lines()).singleElement().satisfies(decision -> {
            assertThat(decision.path("to").toString()).isEqualTo("{\"nodes\":1,\"memory_gb\":32}");
            assertThat(decision.at("/signals/ingest_load").asDouble()).isEqualTo(10);
            assertThat(decision.path("advice").asBoolean()).isTrue();
        });
        assertThat(replay.err())
                .contains(
                        "metrics.jsonl:3: set aside, malformed",
                        "metrics.jsonl:6: set aside, unknown_target",
                        "1 malformed, 1 unknown_target");
    }

    @Test
    void givesTheSameBytesAtAnyParallelism() throws IOException {
        Random random = new Random(5);
        List<String> lines = new ArrayList<>();
        for (int second = 0; second < 200; second++) {
            for (int target = 0; target < 12; target++) {
                lines.addAll(second("logs-" + target, second, random.nextInt(9000)));
            }
        }

        Invocation serial = replay(lines, "--all");

        assertThat(serial.lines()).hasSize(12 * 40);
        assertThat(replay(lines, "--all", "--parallelism", 4)).isEqualTo(serial);
    }

    @Test
    void unusableInputIsStatusTwo() throws IOException {
        assertThat(replay(List.of("time,load"))).extracting("status", "out").containsExactly(2, "");
        assertThat(replay(List.of(), "--parallelism", 0).err()).contains("accepted: 1 to 32");
        assertThat(Invocation.of("replay", "--config", config, temp.resolve("absent"))
                        .err())
                .contains("absent: there is no such file");
        assertThat(Invocation.of("replay").status()).isEqualTo(2);
    }

    @Test
    void sizesAFleetFromBareSamplesAndOneEntry() throws IOException {
        Files.writeString(config, "targets: {'jobs/*': {type: flink, policy: backlog, max_workers: 200}}");
        String job =
                "{\"kind\":\"job\",\"target\":\"jobs/%s\",\"time\":%d,\"workers\":10,\"throughput\":1000,\"backlog\":%d,\"cpu\":%s}";
        List<String> lines = new ArrayList<>();
        for (long second = 0; second <= 910; second += 5) {
            lines.add(job.formatted("idle", START + second * 1000, 0, 0.2));
            if (second <= 60) {
                lines.add(job.formatted("behind", START + second * 1000, 150_000, 0.95));
            }
        }

        assertThat(replay(lines).lines())
                .extracting(decision -> decision.path("target").asString() + " " + decision.path("to"))
                .containsExactly("jobs/behind {\"workers\":35}", "jobs/idle {\"workers\":3}");
    }
}
