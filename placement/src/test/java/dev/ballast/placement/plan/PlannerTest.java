package dev.ballast.placement.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.placement.Cluster;
import dev.ballast.placement.RandomClusters;
import dev.ballast.placement.Referee;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Peaks;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private static final Goal USUAL = Goal.of(Goal.ANY_MOVES, Goal.GOOD_ENOUGH);

    @Test
    void aClusterAtItsGoalGetsNoMoves() {
        Plan plan = plan(Cluster.of("a", "b").shards(11, "x", 1, 10, "a").shards(10, "y", 1, 10, "b"), USUAL);

        assertThat(plan.moves()).isEmpty();
        assertThat(plan.tiers().get(0).obstacles()).isEmpty();
    }

    @Test
    void aClusterWithNothingInItIsEven() {
        assertThat(Planner.searchOnly(new Cluster().snapshot(), USUAL).after()).isEqualTo(new Peaks(1, 1));
        assertThat(plan(Cluster.of("a", "b"), Goal.of(5, 1)).after()).isEqualTo(new Peaks(1, 1));
    }

    @Test
    void ofTwoEquallyHotShardsTheSmallerMoves() {
        Cluster cluster = Cluster.of("a", "b")
                .shard("large", 1, 12, "a")
                .shard("small", 1, 4, "a")
                .shard("idle", 0, 200, "a")
                .shards(2, "other", 0, 104, "b");

        Plan plan = plan(cluster, USUAL);

        assertThat(plan.moves()).containsExactly(new Relocation("small", 0, "a", "b"));
        assertThat(plan.bytes()).isEqualTo(4);
    }

    @Test
    void heatFollowsCores() {
        Cluster cluster = Cluster.of("a")
                .node(DataNode.of("b", 3, 1000, Map.of()))
                .shards(4, "x", 1, 0, "a")
                .shards(4, "y", 1, 0, "b");

        Plan plan = plan(cluster, USUAL);

        assertThat(plan.moves()).hasSize(2);
        assertThat(plan.after().heatPeak()).isEqualTo(1);
    }

    @Test
    void withoutHeatItEvensDisk() {
        Plan plan = plan(Cluster.of("a", "b").shards(4, "large", 0, 150, "a").shards(4, "small", 0, 50, "b"), USUAL);

        assertThat(plan.before().diskPeak()).isCloseTo(1.5, within(1e-9));
        assertThat(plan.after().diskPeak()).isLessThanOrEqualTo(1.1);
    }

    @Test
    void searchesAndWritesAreEachEvenedEvenIfTheirSumIsAlready() {
        Cluster cluster = Cluster.of("a", "b").shards(4, "read", 1, 10, "a");
        IntStream.range(0, 4)
                .forEach(shard ->
                        cluster.copy(Copy.of("written", shard, true, "b", 10).withHeat(0, 1)));

        Referee end = end(cluster, USUAL);

        assertThat(end.peak(Copy::searchHeat, DataNode::cores)).isEqualTo(1);
        assertThat(end.peak(Copy::writeHeat, DataNode::cores)).isEqualTo(1);
    }

    @Test
    void anIdleClusterIsLeftAloneHoweverUneven() {
        Cluster cluster = Cluster.of("a", "b").shards(4, "x", 0.004, 20, "a").shards(4, "y", 0, 1, "b");
        Goal withFloors = new Goal(Goal.ANY_MOVES, 1.1, Goal.IDLE_HEAT, Goal.IDLE_DISK);

        assertThat(plan(cluster, withFloors).moves()).isEmpty();
        assertThat(plan(cluster, USUAL).moves()).isNotEmpty();
    }

    @Test
    void aNewFrozenNodeIsFilledThoughEveryCacheIsFull() {
        Cluster cluster = new Cluster().index("mounted", "allocation.include._tier_preference", "data_frozen");
        Stream.of("old", "new")
                .forEach(name -> cluster.node(new DataNode(
                        name, 1, 1000, 920, Map.of(), List.of("data_frozen"), null, null, null, null, null)));
        cluster.shards(8, "mounted", 1, 0, "old");

        assertThat(plan(cluster, USUAL).moves())
                .hasSize(4)
                .allMatch(move -> move.to().equals("new"));
    }

    @Test
    void anEmptyNodeIsBroughtIntoTheBand() {
        String[] names = IntStream.range(0, 15).mapToObj(node -> "n" + node).toArray(String[]::new);
        Cluster cluster = Cluster.of(names).node("new", Map.of());
        Arrays.stream(names).forEach(name -> cluster.shards(16, name, 1, 10, name));

        assertThat(Cluster.miscounted(cluster.snapshot())).isEqualTo(1);
        assertThat(plan(cluster, USUAL).moves())
                .hasSize(12)
                .allMatch(move -> move.to().equals("new"));
    }

    @Test
    void aLeavingNodeIsEmptiedFirstAndItsHeatGoesWhereThereIsLeast() {
        Cluster cluster = Cluster.of("hot", "cool", "old")
                .stage("old", DataNode.Stage.LEAVING)
                .shards(6, "x", 1, 10, "hot")
                .shards(6, "y", 0, 10, "cool")
                .written("today", 2, 10, "old")
                .shard("z", 0, 10, "old");

        List<Relocation> moves = plan(cluster, USUAL).moves();

        assertThat(moves.get(0)).isEqualTo(new Relocation("today", 0, "old", "cool"));
        assertThat(moves.get(1).from()).isEqualTo("old");
        assertThat(end(cluster, USUAL).heatPeak()).isEqualTo(1);
        assertThat(plan(cluster, Goal.of(2, 1.1)).moves())
                .hasSize(2)
                .allMatch(move -> move.from().equals("old"));
    }

    @Test
    void aDrainMovesAnotherCopyOutOfTheWayIfItMust() {
        Cluster cluster = Cluster.of("a", "b", "c", "old")
                .stage("old", DataNode.Stage.LEAVING)
                .index("logs", "allocation.total_shards_per_node", "2")
                .shard("logs", 0, 0, "old", "a")
                .shard("logs", 0, 0, "b", "c")
                .shard("logs", 0, 0, "b", "c");

        assertThat(end(cluster, USUAL).on("old")).isEmpty();
    }

    @Test
    void aFillingNodeGetsItsShareOfTheWritesBeforeAnythingElse() {
        Cluster cluster =
                Cluster.of("a", "b", "new").stage("new", DataNode.Stage.FILLING).shards(6, "old", 1, 10, "a", "b");
        IntStream.range(0, 3).forEach(shard -> cluster.written("today", 0.5, 10, "a", "b"));

        assertThat(plan(cluster, Goal.of(2, 1.1)).moves())
                .extracting(Relocation::index, Relocation::from)
                .containsExactlyInAnyOrder(tuple("today", "a"), tuple("today", "b"));
        assertThat(end(cluster, USUAL).sum("new", Copy::writeHeat)).isEqualTo(1);
        assertThat(end(cluster, USUAL).heatPeak()).isEqualTo(1);
    }

    @Test
    void aFillingNodeIsNotFilledWithTheEmptyCopiesOfANewIndex() {
        Cluster cluster =
                Cluster.of("a", "b", "new").stage("new", DataNode.Stage.FILLING).shards(6, "old", 1, 10, "a", "b");
        IntStream.range(0, 6).forEach(shard -> cluster.written("tomorrow", 0, 0, "a", "b"));

        assertThat(plan(cluster, USUAL).moves())
                .isNotEmpty()
                .allMatch(move -> move.index().equals("old"));
    }

    @Test
    void fewMovesAreSharedSoThatNoTierIsLeftWorst() {
        Cluster cluster = new Cluster();
        for (String box : List.of("hot", "warm")) {
            cluster.node(box + 1, Map.of("box", box))
                    .node(box + 2, Map.of("box", box))
                    .index(box, "allocation.require.box", box)
                    .shards(8, box, 1, 0, box + 1)
                    .shards(8, box, 0, 0, box + 2);
        }

        Plan plan = Planner.searchOnly(cluster.snapshot(), Goal.of(4, 1.1));

        assertThat(plan.tiers()).extracting(tier -> tier.after().heatPeak()).containsExactly(1.5, 1.5);
        assertThat(plan.moves()).allMatch(move -> move.to().equals(move.index() + 2));
    }

    @Test
    void aPlanIsMadeOnlyOfLegalMoves() {
        Snapshot snapshot = Cluster.of("a", "b").shard("logs", 1, 0, "a", "b").snapshot();

        assertThatThrownBy(() -> Plans.of(snapshot, USUAL, List.of(new Relocation("logs", 0, "a", "b"))))
                .hasMessage("cannot move logs[0] from a to b: b already holds a copy of this shard");
    }

    @Test
    void anInterruptEndsPlanningAndIsKept() {
        Snapshot snapshot = RandomClusters.plain(1, 12, 100, 2, 0.7);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Planner.searchOnly(snapshot, USUAL)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static Plan plan(Cluster cluster, Goal goal) {
        return Planner.searchOnly(cluster.snapshot(), goal);
    }

    private static Referee end(Cluster cluster, Goal goal) {
        return Referee.after(cluster.snapshot(), plan(cluster, goal).moves());
    }
}
