package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.cli.embedded.StateFolder;
import dev.ballast.sinks.override.FileOverrides;
import dev.ballast.state.Size;
import dev.ballast.state.control.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectivesTest {
    @TempDir
    Path temp;

    private Path config;
    private StateFolder folder;

    @BeforeEach
    void configure() throws IOException {
        config = Files.writeString(
                temp.resolve("ballast.yaml"),
                "targets: {logs: {type: elasticsearch, max_nodes: 9}, 'jobs/*': {type: flink, max_workers: 20}}");
        folder = new StateFolder(temp.resolve(StateFolder.DEFAULT_NAME));
        folder.lock().close();
    }

    private Invocation run(String words) {
        return Invocation.of(Stream.concat(Stream.of(words.split(" ")), Stream.of("--config", config))
                .toArray());
    }

    private Standing standing() {
        return Standing.of(
                "logs", new FileOverrides(folder.overrides().toString()).open().current());
    }

    @Test
    void pausePinAndResumeReachTheStateFolder() {
        assertThat(run("pause").out()).isEqualToIgnoringNewLines("Paused every target.");
        assertThat(standing().paused()).isTrue();
        assertThat(run("pin logs 6 --for 2h").err()).contains("resume it first");

        run("resume logs");
        run("pin logs 6 --for 2h");
        assertThat(standing()).extracting("paused", "pin.size").containsExactly(false, new Size(6, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pause lgos                | has no target "lgos"; it has logs
            pause --state elsewhere   | has never used elsewhere
            pin logs 10 --for 2h      | accepted: 1 to 9 nodes
            pin logs 1x32 --for 2h    | a local tier keeps its node size
            pin jobs/a 21 --for 2h    | accepted: 1 to 20 workers
            pin jobs/* 3 --for 2h     | has no target "jobs/*"
            pin logs 3 --for 2        | like 30m or 2h
            """)
    void anOrderThatNoControllerWouldObeyIsRefused(String words, String message) {
        Invocation refused = run(words);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(message);
        assertThat(standing()).isEqualTo(Standing.NONE);
    }

    @Test
    void oneJobOfAFleetCanBePinned() {
        run("pin jobs/clicks 12 --for 1h");

        assertThat(Standing.of(
                                "jobs/clicks",
                                new FileOverrides(folder.overrides().toString())
                                        .open()
                                        .current())
                        .pin()
                        .size())
                .isEqualTo(Size.ofWorkers(12));
    }
}
