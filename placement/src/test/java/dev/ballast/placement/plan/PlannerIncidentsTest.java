package dev.ballast.placement.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.placement.Cluster;
import dev.ballast.placement.Referee;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Obstacle;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reports from the trackers of Elasticsearch and OpenSearch, by number. */
class PlannerIncidentsTest {
    private static final Goal GOAL = Goal.of(Goal.ANY_MOVES, 1.1);

    @Test
    void es45851TheBusiestIndexIsSpreadAndTheSmallDiskIsNotOverfilled() {
        Cluster cluster = Cluster.of("a", "b", "c", "d")
                .node(DataNode.of("small", 1, 500, Map.of()))
                .shards(5, "busiest", 2, 40, "a")
                .shards(5, "old", 0, 40, "a");
        List.of("b", "c", "d", "small").forEach(node -> cluster.shards(10, "old", 0, 40, node));

        Referee end = Referee.after(
                cluster.snapshot(), Planner.searchOnly(cluster.snapshot(), GOAL).moves());

        assertThat(end.heatPeak()).isEqualTo(1);
        assertThat(end.sum("small", Copy::bytes)).isLessThan(400);
    }

    @Test
    void es45851WhileThatIndexIsTodaysThePlanSaysWhyItStays() {
        Cluster cluster = Cluster.of("a", "b", "c", "d", "e");
        IntStream.range(0, 5).forEach(shard -> cluster.written("busiest", 2, 0, "a"));

        Plan plan = Planner.searchOnly(cluster.snapshot(), GOAL);

        assertThat(plan.moves()).isEmpty();
        assertThat(plan.heatBound()).isEqualTo(5);
        assertThat(plan.tiers().get(0).obstacles())
                .singleElement()
                .extracting(Obstacle::remedy)
                .asString()
                .contains("Spread each new index");
    }

    @Test
    void es8851TwoFullNodesDoNotTradeShards() {
        Snapshot snapshot = Cluster.of("a", "b")
                .shards(9, "x", 1, 102, "a")
                .shards(9, "y", 0.1, 94, "b")
                .snapshot();

        assertThat(Planner.searchOnly(snapshot, GOAL).moves()).isEmpty();
    }

    @Test
    void es11107NoShardMovesTwiceAndTheNextPlanIsEmpty() {
        Snapshot snapshot = Cluster.of("a", "b", "c")
                .shards(9, "x", 1, 102, "a")
                .shards(9, "y", 0.5, 92, "b")
                .shards(9, "z", 0.1, 40, "c")
                .snapshot();

        List<Relocation> moves = Planner.searchOnly(snapshot, GOAL).moves();
        Referee end = Referee.after(snapshot, moves);

        assertThat(moves)
                .isNotEmpty()
                .extracting(move -> move.index() + move.shard())
                .doesNotHaveDuplicates();
        assertThat(end.sum("a", Copy::bytes)).isLessThanOrEqualTo(900);
        assertThat(Planner.searchOnly(end.snapshot(), GOAL).moves()).isEmpty();
    }

    @Test
    void es6141ManyFullNodesDoNotFillTheOneWithRoom() {
        Cluster cluster =
                Cluster.of("roomy").copy(new Copy("coming", 0, true, "n0", 400, 0, 0, false, "roomy", null, null));
        IntStream.range(0, 20)
                .forEach(
                        node -> cluster.node("n" + node, Map.of()).shards(node == 0 ? 11 : 19, "x", 0, 48, "n" + node));

        Plan plan = Planner.searchOnly(cluster.snapshot(), GOAL);

        assertThat(plan.moves()).isNotEmpty().allMatch(move -> move.to().equals("roomy"));
        assertThat(400 + plan.bytes()).isLessThanOrEqualTo(900);
        assertThat(plan.tiers().get(0).obstacles()).anyMatch(Obstacle::needsNodes);
    }

    @Test
    void os22467WhereEveryNodeHoldsEveryShardNoMoveCanHelp() {
        Cluster cluster = Cluster.of("a", "b", "c");
        for (int shard = 0; shard < 6; shard++) {
            for (String node : List.of("a", "b", "c")) {
                cluster.copy(Copy.of("x", shard, node.equals("a"), node, 10).withHeat(node.equals("a") ? 2 : 1, 0));
            }
        }

        Plan plan = Planner.searchOnly(cluster.snapshot(), GOAL);
        cluster.index(new IndexInfo("x", Map.of("index.auto_expand_replicas", "0-all"), false, null));

        assertThat(plan.moves()).isEmpty();
        assertThat(plan.tiers().get(0).obstacles())
                .extracting(Obstacle::why, Obstacle::needsNodes)
                .containsExactly(
                        tuple("Every node already holds every shard that loads a, so no move can help.", true));
        assertThat(Planner.searchOnly(cluster.snapshot(), GOAL).tiers().get(0).obstacles())
                .isNotEmpty()
                .noneMatch(Obstacle::needsNodes);
    }
}
