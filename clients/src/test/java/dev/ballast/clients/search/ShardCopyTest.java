package dev.ballast.clients.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.Json;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShardCopyTest {

    /** opensearch-k8s-operator 1133. */
    @Test
    void aRelocatingCopyIsOnBothItsNodes() {
        ShardCopy copy = ShardCopy.of(Json.MAPPER.readTree("""
                {"index":"logs","shard":"0","prirep":"p","state":"RELOCATING","node":"es-2 -> 127.0.0.1 aBc_d node one"}"""));

        assertThat(Stream.of("es-2", "node one", "es-1").map(node -> copy.touches(List.of(node))))
                .containsExactly(true, true, false);
    }

    @Test
    void searchTimeIsQueryAndFetchTime() {
        ShardCopy copy = ShardCopy.of(Json.MAPPER.readTree("""
                {"index":"logs","shard":"2","prirep":"r","state":"STARTED","node":"a","store":"227",
                 "indexing.index_total":null,"indexing.index_time":"12","search.query_time":"13","search.fetch_time":"23"}"""));

        assertThat(copy)
                .isEqualTo(new ShardCopy("logs", 2, false, ShardCopy.State.STARTED, "a", null, null, 227L, 36L, 12L));
    }
}
