package dev.ballast.e2e;

import static dev.ballast.e2e.Fixtures.eventually;
import static dev.ballast.e2e.Fixtures.values;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.clients.search.RebalanceSwitch;
import dev.ballast.testbed.BallastProcess;
import dev.ballast.testbed.BulkLoad;
import dev.ballast.testbed.Distribution;
import dev.ballast.testbed.SearchCluster;
import dev.ballast.testbed.SearchLoad;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@Tag("cluster")
@Order(1)
class PlacementIT {
    private static final List<String> NODES = List.of("node-0", "node-1", "node-2");
    /** Longer than the smoothing, so that a wish to move would show. */
    private static final Duration STILL = Duration.ofSeconds(25);
    /** Six of the nine searched shards have to go. */
    private static final int MOST_MOVES = 9;

    /** On more cores, one client would leave the nodes too idle to be worth balancing. */
    private static final Map<String, String> ONE_CORE = Map.of("node.processors", "1");

    private static final String STREAM = "events";

    @TempDir
    Path temp;

    @ParameterizedTest
    @EnumSource(names = {"ELASTICSEARCH_8", "OPENSEARCH_2"})
    void evensOutSkewedSearchesThenStaysStillAndGivesANewNodeWrites(Distribution distribution) {
        try (SearchCluster cluster = SearchCluster.of(distribution)) {
            NODES.forEach(node -> cluster.launchNode(node, ONE_CORE));
            cluster.awaitNodes(3);
            cluster.request(
                    "PUT", "/_cluster/settings", "{\"transient\":{\"" + RebalanceSwitch.SETTING + "\":\"primaries\"}}");
            Fixtures.createIndex(cluster, "shelves", 36, "");
            IntStream.range(0, 27).forEach(i -> Fixtures.createIndex(cluster, "books-" + i, 1, ""));
            List<String> searched = indicesOn(cluster, "node-0");
            int documents = SearchLoad.fill(cluster, "shelves")
                    + searched.stream()
                            .mapToInt(index -> SearchLoad.fill(cluster, index))
                            .sum();
            // A node that has yet to compile its search code would seem hotter than the rest.
            try (SearchLoad warmUp = SearchLoad.start(cluster, List.of("shelves"))) {
                warmUp.peakOver(Duration.ofSeconds(2));
            }
            Path config = Fixtures.write(temp.resolve("ballast.yaml"), """
                    targets:
                      logs: {type: elasticsearch, url: "%s", act: [place], placement: {smoothing: 20s, moves_per_node: 2}}
                    """.formatted(cluster.url()));

            try (SearchLoad searches = SearchLoad.start(cluster, searched)) {
                double before = searches.peakOver(Duration.ofSeconds(2));
                try (BallastProcess ballast =
                        BallastProcess.start(Map.of(), "run", "--config", config, "--format", "json")) {
                    evensOut(ballast, searches, before);
                    searches.close();
                    givesANewNodeWrites(ballast, cluster, distribution);
                }
            }
            assertThat(cluster.request("GET", "/books-*,shelves/_count", null)
                            .path("count")
                            .asInt())
                    .isEqualTo(documents);
            releasesWhileTheJobIsDown(cluster, config);
        }
    }

    private static void evensOut(BallastProcess ballast, SearchLoad searches, double before) {
        ballast.awaitEntry("action", "move_shards");
        List<String> moved;
        double after;
        do {
            eventually().until(() -> isAtRest(ballast));
            moved = movesOf(ballast);
            after = searches.peakOver(STILL);
            assertThat(movesOf(ballast))
                    .as("%s", ballast.journal())
                    .doesNotHaveDuplicates()
                    .hasSizeLessThanOrEqualTo(MOST_MOVES);
        } while (!moved.equals(movesOf(ballast)));

        System.out.printf("Measured peak from %.2f to %.2f in %d moves%n", before, after, moved.size());
        assertThat(before).isGreaterThan(2.5);
        assertThat(after).as("%s", ballast.journal()).isLessThan(1.5);
    }

    private static void givesANewNodeWrites(BallastProcess ballast, SearchCluster cluster, Distribution distribution) {
        String settings = "\"settings\":{\"number_of_shards\":12,\"number_of_replicas\":0}";
        if (distribution == Distribution.OPENSEARCH_2) {
            cluster.request(
                    "PUT",
                    "/_index_template/" + STREAM,
                    "{\"index_patterns\":[\"" + STREAM + "\"],\"data_stream\":{},\"template\":{" + settings + "}}");
            cluster.request("PUT", "/_data_stream/" + STREAM, null);
        } else {
            cluster.request(
                    "PUT",
                    "/" + STREAM + "-000001",
                    "{" + settings + ",\"aliases\":{\"" + STREAM + "\":{\"is_write_index\":true}}}");
        }
        cluster.startNode("new", ONE_CORE);
        BulkLoad writes = BulkLoad.start(
                cluster, new BulkLoad.Plan(STREAM, 1, 600, Duration.ofMillis(100), Duration.ofMinutes(5)));
        try (writes) {
            eventually()
                    .until(() -> copiesOn(cluster, "new")
                                    .filter(copy ->
                                            copy.path("index").asString().contains(STREAM))
                                    .filter(copy ->
                                            copy.path("indexing.index_total").asLong(0) > 0)
                                    .count()
                            >= 2);
        }
        assertThat(values(ballast.journal(), "/reason")).contains("spread");
        assertThat(writes.acknowledged()).isPositive();
        assertThat(writes.countMissing()).isZero();
    }

    private static void releasesWhileTheJobIsDown(SearchCluster cluster, Path config) {
        assertThat(BallastProcess.run("release", "--dry-run", "--config", config)
                        .out())
                .contains("would go back to primaries", "ignore search load");
        assertThat(rebalancing(cluster)).containsExactly("none", "");

        assertThat(BallastProcess.run("release", "--elasticsearch", cluster.url())
                        .status())
                .isZero();

        assertThat(rebalancing(cluster)).containsExactly("", "primaries");
    }

    private static boolean isAtRest(BallastProcess ballast) {
        List<String> reasons = values(
                ballast.journal().stream()
                        .filter(entry -> entry.path("target").asString().equals("logs/shards"))
                        .toList(),
                "/reason");
        return List.of("balanced", "out_of_reach").contains(reasons.getLast());
    }

    /** The shard of each move that was asked for and applied. */
    private static List<String> movesOf(BallastProcess ballast) {
        return ballast.journal().stream()
                .filter(entry -> entry.path("status").asString("").equals("applied"))
                .flatMap(entry -> entry.at("/request/work/moves").valueStream())
                .map(move -> move.path("index").asString() + "/" + move.path("shard"))
                .toList();
    }

    private static List<String> indicesOn(SearchCluster cluster, String node) {
        return values(copiesOn(cluster, node).toList(), "/index").stream()
                .filter(index -> index.startsWith("books-"))
                .toList();
    }

    private static Stream<JsonNode> copiesOn(SearchCluster cluster, String node) {
        return cluster.request("GET", "/_cat/shards?format=json&h=index,node,indexing.index_total", null)
                .valueStream()
                .filter(copy -> copy.path("node").asString("").equals(node));
    }

    /** The persistent setting, and the transient one. */
    private static List<String> rebalancing(SearchCluster cluster) {
        JsonNode settings = cluster.request("GET", "/_cluster/settings?flat_settings=true", null);
        return Stream.of("persistent", "transient")
                .map(layer -> settings.path(layer).path(RebalanceSwitch.SETTING).asString(""))
                .toList();
    }
}
