package dev.ballast.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ballast.state.config.ConfigException;
import dev.ballast.state.input.SavedText;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Snapshot;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SavedClusterTest {
    private static final String HEADER = "index shard prirep state        docs store dataset ip       node\n";
    private static final String ROWS = """
            logs  0     p      STARTED        12   2kb     2kb 10.0.0.1 Iron Man
            logs  0     r      UNASSIGNED
            logs  1     p      RELOCATING      3  100b    100b ::1      b -> 10.0.0.3 aBc c
            shut  0     p      STARTED                         10.0.0.1 Iron Man
            """;
    private static final String CSV = """
            Index,Shard,Prirep,State,Store,Node
            logs,0,p,STARTED,2048,"Iron Man"
            ,,,,,
            logs,0,r,UNASSIGNED,,
            logs, 1, P, relocating, 100 B, b -> 10.0.0.3 aBc c,
            shut,0,p,STARTED,,Iron Man
            """;
    private static final String JSON = """
            [{"index":"logs","shard":"0","prirep":"p","state":"STARTED","store":"2kb","node":"Iron Man"},
             {"index":"logs","shard":"0","prirep":"r","state":"UNASSIGNED","store":null,"node":null},
             {"i":"logs","s":1,"p":"p","st":"RELOCATING","sto":100,"n":"b -> 10.0.0.3 aBc c"},
             {"index":"shut","shard":"0","prirep":"p","state":"STARTED","node":"Iron Man"}]
            """;
    private static final String SNAPSHOT = """
            {"settings":{"cluster":{"routing.allocation.awareness.attributes":["zone","rack"]}},
             "nodes":[{"name":"n0","cores":8,"disk_bytes":2000}],
             "shards":[{"index":"a","shard":0,"primary":true,"node":"n0","bytes":25,"search_heat":0.5}]}
            """;

    @TempDir
    private Path temp;

    private Input read(byte[] content) throws IOException {
        return SavedCluster.read(Files.write(temp.resolve("input"), content).toString());
    }

    private Input read(String content) throws IOException {
        return read(content.getBytes(UTF_8));
    }

    static Stream<Arguments> spellings() {
        return Stream.of(
                arguments("with a header", HEADER + ROWS),
                arguments("without one", ROWS),
                arguments("from before the dataset column", ROWS.replaceAll("b +\\w+b ", "b ")),
                arguments("in bytes", ROWS.replace("2kb", "2048").replace("100b", "100")),
                arguments("with its padding lost", (HEADER + ROWS).replaceAll(" +", " ")),
                arguments("from a web page", (HEADER + ROWS).replace(' ', '\u00a0')),
                arguments("from Windows", "\ufeff" + (HEADER + ROWS).replace("\n", "\r\n\r\n")),
                arguments(
                        "from the console",
                        "GET _cat/shards?v&h=index,shard,prirep,node\n#! A warning\n" + HEADER + ROWS),
                arguments("from a ticket", "[prod] shards by node\n```\n" + HEADER + ROWS + "```\n"),
                arguments("with chosen columns", """
                        n                   sto ur           i    s p
                        Iron Man            2kb              logs 0 p
                                                NODE_LEFT    logs 0 r
                        b -> ::1 aBc c     100b              logs 1 p
                        Iron Man                             shut 0 p
                        """),
                arguments("with commas", CSV),
                arguments("with semicolons", "sep=;\n" + CSV.replace(',', ';')),
                arguments("with grouped digits", CSV.replace("2048", "\"2,048\"")),
                arguments(
                        "with floating-point numbers",
                        CSV.replace("2048", "2.048E+03").replace(",0,", ",0.0,")),
                arguments("with tabs", CSV.replace(',', '\t')),
                arguments("with tabs and no header", ROWS.replaceAll("  +", "\t")),
                arguments("as JSON", JSON),
                arguments("as JSON from the console", "\ufeffGET _cat/shards?format=json\n```json\n" + JSON + "```"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("spellings")
    void readsTheSameCopiesHoweverTheyWereSaved(String name, String text) throws IOException {
        Input input = read(text);

        assertThat(input.snapshot().shards())
                .extracting(Copy::index, Copy::shard, Copy::node, Copy::bytes, Copy::movingTo, Copy::hold)
                .containsExactly(
                        tuple("logs", 0, "Iron Man", 2048L, null, null),
                        tuple("logs", 1, "b", 100L, "c", null),
                        tuple("shut", 0, "Iron Man", 0L, null, "its size is not known"));
        assertThat(input.snapshot().nodes()).extracting(DataNode::name).containsExactly("Iron Man", "b", "c");
        assertThat(input.notes())
                .anyMatch(note -> note.contains("taken to be equal"))
                .anyMatch(note -> note.contains("Unassigned copies are left out: 1"));
    }

    @Test
    void readsWhatPowerShellSaves() throws IOException {
        assertThat(read(("\ufeff" + ROWS).getBytes(UTF_16LE))).isEqualTo(read(ROWS));
    }

    @Test
    void pinsTheLastIndexOfEachRolledSeries() throws IOException {
        Input input = read("""
                .ds-a-2020.01.01-000009 0 p STARTED 1 1kb ::1 n
                .ds-a-2020.01.05-000010 0 p STARTED 1 1kb ::1 n
                tenant-2                0 p STARTED 1 1kb ::1 n
                """);

        assertThat(input.snapshot().shards()).extracting(Copy::pinned).containsExactly(false, true, false);
    }

    @Test
    void readsASnapshotWithOnlyWhatTheContractRequires() throws IOException {
        Snapshot snapshot = read("\ufeff" + SNAPSHOT).snapshot();

        assertThat(snapshot.shards())
                .containsExactly(Copy.of("a", 0, true, "n0", 25).withHeat(0.5, 0));
        assertThat(snapshot.settings())
                .containsExactly(entry("cluster.routing.allocation.awareness.attributes", "zone,rack"));
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments(" \n", "is empty"),
                arguments("green open logs abc 1 1 12 0 2kb 1kb", "does not begin with a header or a row"),
                arguments(HEADER, "lists no copy that is on a node"),
                arguments("index shard prirep node\nlogs 0 p a", "line 1: the header has no column store"),
                arguments("logs 0 p STARTED a 2kb", "line 1: \"logs 0 p STARTED a 2kb\" is not a row"),
                arguments("logs 0 p STARTED 12 ::1 a", "is not a row of the columns"),
                arguments("logs x p STARTED 1 2kb ::1 a\n" + ROWS, "line 1: shard is \"x\""),
                arguments(ROWS + "logs 2 p STARTED 1 2kb", "line 5: node is missing"),
                arguments(ROWS + "Total 4", "line 5: \"Total 4\" is not a row"),
                arguments(ROWS + ROWS, "Iron Man holds two copies of logs[0]"),
                arguments(CSV.replace("2048", "2.5"), "line 2: store is \"2.5\"; accepted: bytes"),
                arguments(CSV.replace("2048", "2,048"), "line 2: has more cells than the header"),
                arguments("i s p sto n\nlongname 0 p a", "line 2: has 4 values for 5 columns"),
                arguments("x".repeat(20_000), "line 1: is over 16384 characters"),
                arguments("x\n".repeat(1_000_001), "has over 1000000 rows"),
                arguments("{\"shards\":[" + "null,".repeat(1_000_001), "1000000 entries at most"),
                arguments("[]", "lists no copy"),
                arguments(JSON.replace("\"r\"", "\"x\""), "row 2: prirep is \"x\""),
                arguments(JSON.substring(0, 150), "line 2: the JSON breaks off"),
                arguments("{\"error\":{\"reason\":\"missing credentials\"}}", "an error from the cluster"),
                arguments("{\"cluster_name\":\"a\"}", "no list of nodes"),
                arguments("title\n" + SNAPSHOT.replace("25", "-1"), "line 4: shards[0]: bytes is -1"),
                arguments(SNAPSHOT.replace("0.5", "\"hot\""), "shards[0].search_heat cannot be \"hot\""),
                arguments(SNAPSHOT.replace("\"cores\":8,", ""), "nodes[0].cores is missing"),
                arguments(
                        SNAPSHOT.replace("\"cores\"", "\"attributes\":{\"z\":null},\"cores\""),
                        "null among the attributes"),
                arguments(SNAPSHOT.replace("\"node\":\"n0\"", "\"node\":\"n9\""), "n9, which is not among the nodes"),
                arguments(SNAPSHOT + SNAPSHOT, "more than one JSON value"),
                arguments("{\"a\":" + "[".repeat(100), "over a limit"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("mistakes")
    void namesTheFileThePlaceAndTheCause(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(ConfigException.class)
                .hasMessageStartingWith(temp.resolve("input") + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void refusesOtherEncodings() {
        assertThatThrownBy(() -> read(ROWS.replace("Man", "Män").getBytes(ISO_8859_1)))
                .hasMessageContaining("is not text in UTF-8");
    }

    @Test
    void refusesAFileOverTheLimit() throws IOException {
        Path file = temp.resolve("large");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(SavedText.MAX_BYTES + 1L);
        }

        assertThatThrownBy(() -> SavedCluster.read(file.toString())).hasMessageContaining("over the limit of 256 MB");
    }
}
