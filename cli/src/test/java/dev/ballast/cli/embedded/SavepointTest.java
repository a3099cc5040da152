package dev.ballast.cli.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.jobs.ControllerJob;
import dev.ballast.jobs.Streams;
import dev.ballast.jobs.config.Config;
import dev.ballast.jobs.config.ConfigFile;
import dev.ballast.sinks.act.Acting;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.JournalEntry;
import dev.ballast.state.decision.Move;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Pool;
import dev.ballast.state.sample.Pools;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPInputStream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each file is the {@code _metadata} of a savepoint that a release took, named by its commit. In it, the tier "idle" is
 * ten minutes into its gate, and the growth of "busy" is in flight.
 */
class SavepointTest {
    private static final long START = Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();

    @ParameterizedTest
    @CsvSource({"45371a6, ingest-load", "45371a6, adaptive"})
    void aReleasesSavepointCarriesOnWhereItStopped(String release, String policy, @TempDir Path savepoint)
            throws Exception {
        try (InputStream stored =
                new GZIPInputStream(getClass().getResourceAsStream("/savepoints/" + release + ".gz"))) {
            Files.copy(stored, savepoint.resolve("_metadata"));
        }
        Map<String, Object> tier = Map.of("type", "elasticsearch", "storage", "remote", "policy", policy);
        Config config = ConfigFile.of(Path.of("test.yaml"), Map.of("targets", Map.of("*", tier)));
        List<JournalEntry> journal = new CopyOnWriteArrayList<>();

        try (EmbeddedFlink flink = new EmbeddedFlink(1)) {
            Configuration restore = new Configuration()
                    .set(StateRecoveryOptions.SAVEPOINT_PATH, savepoint.toUri().toString());
            StreamExecutionEnvironment env = EmbeddedFlink.environment(restore, 1);
            SampleQueue samples = new SampleQueue();
            Streams.to(
                    ControllerJob.build(samples.into(flink, env), config.rules(), Acting.NEVER, false)
                            .journal(),
                    "console",
                    flink.sink(journal::add));
            for (long time = START + 10 * Units.MINUTE; time < START + 16 * Units.MINUTE; time += Units.SECOND) {
                samples.put(new ClusterSample(
                        "idle", time, List.of("es-0"), 16.0, 40, 200, 2_000_000L, null, null, null, null));
                samples.put(new NodeSample(
                        "idle", time, "es-0", new Pools(new Pool(8, 1, 0, 200.0, null, null), null, null), null, null));
            }
            samples.end();
            flink.submit(ControllerJob.NAME, env).end().get();
        }

        assertThat(journal)
                .map(JournalEntry::decision)
                .filteredOn(Objects::nonNull)
                .filteredOn(decision -> policy.equals("ingest-load") || decision.action() != Move.HOLD)
                .extracting("target", "time", "to")
                .containsExactly(tuple("idle", START + 15 * Units.MINUTE, new Size(1, 4)));
        assertThat(journal)
                .map(JournalEntry::outcome)
                .filteredOn(Objects::nonNull)
                .extracting("target", "request.to")
                .containsExactly(tuple("busy", new Size(1, 32)));
    }
}
