package dev.ballast.placement.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.placement.Cluster;
import dev.ballast.state.placement.DataNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TiersTest {
    @Test
    void dataRolesMakeTiers() {
        Cluster cluster = new Cluster();
        List.of("data_hot", "data_warm", "data_frozen")
                .forEach(role -> cluster.node(
                        new DataNode(role, 1, 1, 0, Map.of(), List.of(role), null, null, null, null, null)));

        assertThat(tiers(cluster)).containsExactly("write: data_hot", "warm: data_warm", "frozen: data_frozen");
    }

    @Test
    void anAttributeThatGovernsMostCopiesDividesATier() {
        Cluster cluster = boxes().shards(3, "new", 0, 0, "a").shards(3, "old", 0, 0, "c");

        assertThat(tiers(cluster)).containsExactly("write box=hot: a b", "write box=warm: c");
    }

    @Test
    void oneFilteredIndexAmongManyDoesNot() {
        Cluster cluster = boxes().shards(3, "new", 0, 0, "a", "c").shard("old", 0, 0, "c");

        assertThat(tiers(cluster)).containsExactly("write: a b c");
    }

    @Test
    void nodesThatTheClusterIsEmptyingByItselfAreLeftOut() {
        Cluster cluster = Cluster.of("a", "b", "c", "d")
                .set("exclude._name", "b,d")
                .stage("c", DataNode.Stage.SHUTTING_DOWN)
                .stage("d", DataNode.Stage.LEAVING);

        assertThat(tiers(cluster)).containsExactly("write: a d");
    }

    private static Cluster boxes() {
        return new Cluster()
                .node("a", Map.of("box", "hot"))
                .node("b", Map.of("box", "hot"))
                .node("c", Map.of("box", "warm"))
                .index("old", "allocation.require.box", "warm");
    }

    private static List<String> tiers(Cluster cluster) {
        Layout layout = Layout.of(cluster.snapshot());
        return Tiers.of(layout).stream()
                .map(tier -> tier.name() + ": "
                        + tier.members()
                                .mapToObj(node -> layout.node(node).name())
                                .collect(Collectors.joining(" ")))
                .toList();
    }
}
