package dev.ballast.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.state.config.ConfigException;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticsTest {
    private static final String REFUSAL = "{\"error\":{\"type\":\"security_exception\"},\"status\":403}";

    private final Map<String, String> files = new HashMap<>();

    @TempDir
    private Path temp;

    @BeforeEach
    void aClusterOfOneNode() {
        files.put("cluster_settings.json", """
                {"persistent":{"cluster.routing.allocation.awareness.attributes":"zone"},"transient":{}}""");
        files.put("nodes.json", """
                {"nodes":{"A":{"name":"a","version":"8.19.0","roles":["data"],"attributes":{"zone":"z"},
                               "plugins":[{"name":"p"}],"os":{"name":"Linux","allocated_processors":4}}}}""");
        files.put("nodes_stats.json", """
                {"nodes":{"A":{"timestamp":1600000000000,"jvm":{},
                               "fs":{"total":{"total_in_bytes":1000,"available_in_bytes":700}}}}}""");
        files.put("settings.json", """
                {"old":{"settings":{"index":{"lifecycle":{"name":"p"}}}},"new":{"settings":{}},"status":{"settings":{}}}""");
        files.put("alias.json", "{\"new\":{\"aliases\":{\"w\":{\"is_write_index\":true}}}}");
        files.put("commercial/ilm_explain.json", """
                {"indices":{"old":{"policy":"p","phase":"warm","action":"shrink"}}}""");
        files.put("shards.json", """
                [{"index":"old","shard":"0","prirep":"p","state":"STARTED","store":"100","node":"a"},
                 {"index":"new","shard":"0","prirep":"p","state":"STARTED","store":"50","node":"a"}]""");
    }

    private Path zip() throws IOException {
        Path zip = temp.resolve("diagnostics");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry("api-diagnostics-1/" + file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        return zip;
    }

    private Input read() throws IOException {
        return SavedCluster.read(zip().toString());
    }

    @Test
    void readsNodesRulesPinsAndLifecycles() throws IOException {
        Snapshot snapshot = read().snapshot();

        assertThat(snapshot.settings())
                .containsExactly(entry("cluster.routing.allocation.awareness.attributes", "zone"));
        assertThat(snapshot.nodes())
                .extracting(
                        DataNode::name,
                        DataNode::cores,
                        DataNode::diskBytes,
                        DataNode::otherBytes,
                        DataNode::attributes)
                .containsExactly(tuple("a", 4.0, 1000L, 150L, Map.of("zone", "z")));
        assertThat(snapshot.shards())
                .extracting(Copy::index, Copy::bytes, Copy::pinned)
                .containsExactly(tuple("old", 100L, false), tuple("new", 50L, true));
        assertThat(snapshot.indices()).extracting(IndexInfo::busy).containsExactly(null, "ILM is shrinking it", null);
    }

    @Test
    void takesTheTextTableWhereThereIsNoJson() throws IOException {
        Input fromJson = read();
        files.remove("shards.json");
        files.put("cat/cat_shards.txt", "old 0 p STARTED 1 100b ::1 a\nnew 0 p STARTED 1 50b ::1 a\n");

        assertThat(read()).isEqualTo(fromJson);
    }

    @Test
    void saysWhichRepliesAreAbsentOrWereRefused() throws IOException {
        files.put("commercial/ilm_explain.json", REFUSAL);

        assertThat(read().notes())
                .anyMatch(note -> note.contains("commercial/ilm_explain.json"))
                .anyMatch(note -> note.contains("elasticsearch.yml"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nodes.json       |            | holds no nodes.json
            other/nodes.json | {}         | several clusters
            nodes_stats.json |            | has no nodes_stats.json
            nodes_stats.json | {}         | no cores and disk for a
            settings.json    | REFUSAL    | has no settings.json, or an error in its place
            settings.json    | {"a":      | settings.json: line 1: the JSON breaks off
            shards.json      | REFUSAL    | shards.json: holds an error from the cluster
            """)
    void namesTheFileThatCannotBeUsed(String name, String content, String cause) {
        files.compute(name, (key, old) -> "REFUSAL".equals(content) ? REFUSAL : content);

        assertThatThrownBy(this::read).isInstanceOf(ConfigException.class).hasMessageContaining(cause);
    }

    @Test
    void refusesAZipThatWasCutShort() throws IOException {
        Path zip = zip();
        Files.write(zip, Arrays.copyOf(Files.readAllBytes(zip), 300));

        assertThatThrownBy(() -> SavedCluster.read(zip.toString())).hasMessageContaining("cut short");
    }

    @Test
    void refusesAFileOverTheLimit() throws IOException {
        Files.writeString(temp.resolve("cluster_settings.json"), files.get("cluster_settings.json"));
        try (RandomAccessFile sparse =
                new RandomAccessFile(temp.resolve("nodes.json").toFile(), "rw")) {
            sparse.setLength(JsonParts.MAX_BYTES + 1);
        }

        assertThatThrownBy(() -> SavedCluster.read(temp.toString()))
                .hasMessageContaining("nodes.json: is over the limit of 512 MB");
    }
}
