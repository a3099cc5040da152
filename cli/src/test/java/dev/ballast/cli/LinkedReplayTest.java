package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkedReplayTest {
    private static final long START = Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();
    private static final int CALM_FROM_SECOND = 120;
    private static final String CONFIG = """
            targets:
              "logs*": {type: elasticsearch, policy: ingest-load, storage: remote}
              "jobs/*": {type: flink, policy: backlog, writes_to: logs}
              jobs/other: {type: flink, policy: backlog}
            """;
    private static final String SECOND = """
            {"kind":"job","target":"jobs/clicks","time":%1$d,"workers":10,"throughput":1000,"backlog":300000,"cpu":0.95}
            {"kind":"job","target":"jobs/other","time":%1$d,"workers":10,"throughput":1000,"backlog":300000,"cpu":0.95}
            {"kind":"cluster","target":"logs","time":%1$d,"nodes":["a","b","c","d"],"node_memory_gb":64}
            """;
    private static final String NODE = """
            {"kind":"node","target":"logs","time":%d,"node":"%s","pools":{"write":{"size":32,"active":31,"queue":0,"completed":%d,"rejected":%d}}}""";

    @TempDir
    Path temp;

    /** The tier refuses 2% of its tasks for two minutes, and both jobs are five minutes behind throughout. */
    private static List<String> samples() {
        List<String> lines = new ArrayList<>();
        for (int second = 0; second < 300; second++) {
            long time = START + second * 1000L;
            lines.addAll(SECOND.formatted(time).lines().toList());
            for (String node : List.of("a", "b", "c", "d")) {
                lines.add(NODE.formatted(time, node, 98 * second, 2 * Math.min(second, CALM_FROM_SECOND)));
            }
        }
        return lines;
    }

    private Invocation replay(List<String> lines, int parallelism) throws IOException {
        Path config = Files.writeString(temp.resolve("ballast.yaml"), CONFIG);
        Path file = Files.write(temp.resolve("metrics.jsonl"), lines);
        return Invocation.of(
                "replay", "--config", config, file, "--format", "json", "--all", "--parallelism", parallelism);
    }

    @Test
    void showsTheLinkedDecisionsAtAnyParallelismWhateverMessagesWereRecorded() throws IOException {
        Invocation serial = replay(samples(), 1);

        assertThat(serial.err()).isEmpty();
        assertThat(serial.lines())
                .filteredOn(line -> !line.path("action").asString().equals("hold"))
                .map(line -> line.path("time").asString().substring(14, 19) + " "
                        + line.path("target").asString() + " " + line.path("to"))
                .containsExactly(
                        "00:05 jobs/other {\"workers\":40}",
                        "00:05 logs {\"nodes\":6,\"memory_gb\":64}",
                        "02:55 jobs/clicks {\"workers\":40}");
        assertThat(serial.out()).contains("sink_push_back");

        List<String> recorded = samples();
        recorded.add(recorded.size() / 2, """
                {"kind":"sink","target":"jobs/clicks","time":%d,"tier":"logs","severity":"stuck","refused_share":0.5,"explanation":"Old."}""".formatted(START));
        assertThat(replay(recorded, 4)).isEqualTo(serial);
    }

    @Test
    void saysSoWhenTheFileHasOneTargetAfterAnother() throws IOException {
        List<String> lines = samples();
        lines.sort(Comparator.comparing(line -> line.contains("\"logs\"")));

        assertThat(replay(lines, 1).err()).contains("jobs/clicks", "sorted by time");
    }
}
