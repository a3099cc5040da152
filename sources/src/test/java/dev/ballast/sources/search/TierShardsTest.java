package dev.ballast.sources.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.state.Json;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.ShardLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TierShardsTest {
    private static final IndexFacts FACTS = new IndexFacts(Json.MAPPER.readTree("""
            {"everywhere":{"settings":{"index.auto_expand_replicas":"0-all"}}}"""), 0);

    private static ShardCopy copy(String index, String node, long indexed) {
        return new ShardCopy(index, 0, true, ShardCopy.State.STARTED, node, null, indexed, null, null, null);
    }

    private static ShardLayout layout(ShardSurvey survey, Map<String, String> settings) {
        JsonNode none = Json.MAPPER.createObjectNode();
        return new TierShards(Set.of("a", "b", "c"), survey, FACTS)
                .layout(new ClusterSettings(none, Json.MAPPER.valueToTree(settings), none), 1000 * Units.GB, 1);
    }

    @Test
    void countsTheTiersCopiesOfShardsWrittenInTheLastMinute() {
        ShardSurvey first = ShardSurvey.of(
                List.of(copy("live", "a", 5), copy("live", "b", 5), copy("old", "a", 9), copy("warm", "w", 1)),
                Optional.empty(),
                1000);
        List<ShardCopy> later =
                List.of(copy("live", "a", 6), copy("live", "c", 0), copy("old", "b", 0), copy("warm", "w", 2));
        ShardSurvey second = ShardSurvey.of(later, Optional.of(first), 2000);

        assertThat(layout(second, Map.of()).writtenCopies()).isEqualTo(2);
        assertThat(layout(ShardSurvey.of(later, Optional.of(second), 63_000), Map.of())
                        .writtenCopies())
                .isZero();
    }

    @Test
    void anIndexThatFollowsTheNodeCountDoesNotHoldItUp() {
        List<ShardCopy> copies = Stream.of("a", "b", "c")
                .map(node -> copy("everywhere", node, 0))
                .toList();

        assertThat(layout(
                        ShardSurvey.of(copies, Optional.empty(), 0),
                        Map.of("cluster.routing.allocation.total_shards_per_node", "2")))
                .extracting("mostCopies", "nodesForShardLimits")
                .containsExactly(1, 2);
    }

    @ParameterizedTest
    @CsvSource({"90%, 0.9", "0.7, 0.7", "250gb, 0.75", "87.5%, 0.875"})
    void readsTheWatermarkInEverySpelling(String setting, double share) {
        ShardSurvey empty = ShardSurvey.of(List.of(), Optional.empty(), 0);

        assertThat(layout(empty, Map.of("cluster.routing.allocation.disk.watermark.low", setting))
                        .diskWatermark())
                .isEqualTo(share);
    }

    @Test
    void theClusterWideShardLimitCountsEveryTier() {
        List<ShardCopy> copies = IntStream.range(0, 30)
                .mapToObj(index -> copy("index-" + index, index == 0 ? "a" : "warm", 0))
                .toList();

        assertThat(layout(ShardSurvey.of(copies, Optional.empty(), 0), Map.of("cluster.max_shards_per_node", "10"))
                        .nodesForShardLimits())
                .isEqualTo(2);
    }
}
