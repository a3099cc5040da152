package dev.ballast.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PlanTest {
    @TempDir
    private Path temp;

    private String snapshot;
    private Path file;

    /** Eight copies on each of two nodes. The two that are hot share the first. */
    @BeforeEach
    void aSkewedCluster() throws IOException {
        String copies = IntStream.range(0, 16)
                .mapToObj(i -> """
                        {"index":"logs","shard":%s,"primary":true,"node":"%s","bytes":100,"search_heat":%s}""".formatted(i, i < 8 ? "left" : "right", i < 2 ? 1 : 0))
                .collect(joining(","));
        snapshot = """
                {"settings":{},
                 "nodes":[{"name":"left","cores":2,"disk_bytes":2000},{"name":"right","cores":2,"disk_bytes":2000}],
                 "shards":[%s]}""".formatted(copies);
        file = Files.writeString(temp.resolve("cluster"), snapshot);
    }

    @Test
    void printsTheContractsJson() {
        JsonNode plan = Invocation.of("plan", file, "--format", "json").lines().get(0);

        assertThat(plan.get("before")).isEqualTo(Json.MAPPER.readTree("{\"heat_peak\":2.0,\"disk_peak\":1.0}"));
        assertThat(plan.get("after")).isEqualTo(Json.MAPPER.readTree("{\"heat_peak\":1.0,\"disk_peak\":1.0}"));
        assertThat(plan.get("heat_bound").asDouble()).isEqualTo(1);
        assertThat(plan.get("moves"))
                .hasSize(2)
                .allSatisfy(move -> assertThat(move.propertyNames()).containsExactly("index", "shard", "from", "to"));
    }

    @Test
    void printsBeforeAndAfterTheBoundAndTheObstacles() {
        assertThat(Invocation.of("plan", file).out())
                .contains("from left to right", "2 moves of 200 B", "may undo these moves")
                .containsPattern("heat peak +2.000 +1.000")
                .containsPattern("left +2.00 -> 1.00 +40% -> 40% +8 -> 8")
                .doesNotContain("Obstacle", "no heat");
        assertThat(Invocation.of("plan", file, "--max-moves", 0).out())
                .contains("No moves", "heat peak under 2.000", "Obstacle: ");
        assertThat(Invocation.of("plan", file, "--stop-at", 2).out())
                .contains("No moves")
                .doesNotContain("Obstacle");
    }

    @Test
    void withoutHeatBalancesDiskAndSaysSo() throws IOException {
        Files.writeString(
                file,
                IntStream.range(0, 8)
                        .mapToObj(i -> "logs " + i + " p STARTED 1 " + (i < 4 ? "3gb ::1 full" : "1gb ::1 roomy"))
                        .collect(joining("\n")));

        assertThat(Invocation.of("plan", file).out())
                .contains("balances disk only", "taken to be equal")
                .containsPattern("disk peak +1.500 +1.000")
                .containsPattern("full +12 GB -> 8 GB")
                .doesNotContain("heat peak");
    }

    @Test
    void namesTheNodesThatAreInNoTier() throws IOException {
        Files.writeString(
                file, snapshot.replace("\"name\":\"right\"", "\"name\":\"right\",\"stage\":\"shutting_down\""));

        assertThat(Invocation.of("plan", file).out()).containsPattern("Nodes that are left out.*: right\\.");
    }

    @Test
    void aSavedSnapshotGivesTheSamePlan() throws IOException {
        Path saved = Files.writeString(
                temp.resolve("saved"), Invocation.of("snapshot", file).out());

        assertThat(Invocation.of("plan", saved)).isEqualTo(Invocation.of("plan", file));
    }

    @Test
    void namesStayTextOnThePage() throws IOException {
        Files.writeString(file, snapshot.replace("left", "\\\"><script>%s").replace("logs", "<img src=x>&"));

        assertThat(Invocation.of("plan", file, "--format", "html").out())
                .startsWith("<!DOCTYPE html>")
                .contains(
                        "Heat before",
                        "Disk after",
                        "title=\"&quot;&gt;&lt;script&gt;%s\n2\"",
                        "&lt;img src=x&gt;&amp;")
                .doesNotContain("<script", "<img", "<link");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plan FILE --max-moves -1                   | --max-moves is -1
            plan FILE --stop-at 0.1                    | --stop-at is 0.1
            plan FILE --stop-at NaN                    | --stop-at is NaN
            plan FILE --watch 5s                       | go with a URL
            plan FILE.absent                           | there is no such file
            plan http://127.0.0.1:1 --watch soon       | --watch is "soon"
            plan http://me:secret@127.0.0.1:1          | must not hold a user or password
            plan http://127.0.0.1:1/_cat/shards        | must be the cluster's own
            snapshot FILE --format html                | only for plan
            """)
    void refusesBadUsage(String command, String cause) {
        Invocation run = Invocation.of(
                (Object[]) command.replace("FILE", file.toString()).split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).doesNotContain("secret");
    }

    @Test
    void refusesASettingThatMakesNoSense() throws IOException {
        Files.writeString(file, snapshot.replace("{}", "{\"cluster.routing.allocation.disk.watermark.low\":\"full\"}"));

        Invocation run = Invocation.of("plan", file);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("watermark.low cannot be \"full\"");
    }

    @Test
    void loadsNoFlinkClass() throws ReflectiveOperationException {
        WatchingLoader loader = new WatchingLoader();
        PrintWriter ignored = new PrintWriter(new StringWriter());

        Object status = loader.loadClass(Ballast.class.getName())
                .getMethod("run", PrintWriter.class, PrintWriter.class, String[].class)
                .invoke(null, ignored, ignored, new String[] {"plan", file.toString()});

        assertThat(status).isEqualTo(0);
        assertThat(loader.asked)
                .contains(PlanCommand.class.getName())
                .noneMatch(name -> name.startsWith("org.apache.flink"));
    }

    /** Defines Ballast's classes afresh, and so is asked for each class that they need. */
    private static final class WatchingLoader extends ClassLoader {
        private final Set<String> asked = ConcurrentHashMap.newKeySet();

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            asked.add(name);
            if (!name.startsWith("dev.ballast") || findLoadedClass(name) != null) {
                return super.loadClass(name, resolve);
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] code = in.readAllBytes();
                return defineClass(name, code, 0, code.length);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
