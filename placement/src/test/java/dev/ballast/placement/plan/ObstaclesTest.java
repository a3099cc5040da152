package dev.ballast.placement.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.placement.Cluster;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Obstacle;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObstaclesTest {
    @Test
    void aGiantShardIsNamedAndNoNodeWouldHelp() {
        Obstacle obstacle = only(
                Cluster.of("a", "b", "c")
                        .shard("giant", 4, 0, "a")
                        .shard("x", 1, 0, "b")
                        .shard("y", 1, 0, "c"),
                9);

        assertThat(obstacle.why()).isEqualTo("giant[0] alone gives any node 2 times an even share of the heat.");
        assertThat(obstacle.needsNodes()).isFalse();
    }

    @Test
    void tooManyHeavyCopiesAskForANodeOnlyIfOneIsEnough() {
        Obstacle four = only(
                Cluster.of("a", "b", "c")
                        .shards(2, "x", 1, 0, "a")
                        .shard("y", 1, 0, "b")
                        .shard("z", 1, 0, "c"),
                9);
        Obstacle five = only(
                Cluster.of("a", "b", "c")
                        .shards(2, "x", 1, 0, "a")
                        .shards(2, "y", 1, 0, "b")
                        .shard("z", 1, 0, "c"),
                9);

        assertThat(four.why()).endsWith("among 3 nodes: one gets at least 1.5 times an even share of the heat.");
        assertThat(four.needsNodes()).isTrue();
        assertThat(five.needsNodes()).isFalse();
    }

    @Test
    void pinnedCopiesThatShareANodeAreNamed() {
        Obstacle obstacle = only(
                Cluster.of("a", "b")
                        .written("today", 1, 0, "a")
                        .written("today", 2, 0, "a")
                        .shard("x", 1, 0, "b"),
                9);

        assertThat(obstacle.why())
                .startsWith("Copies that cannot move give a 1.5 times")
                .contains("today[1]: it is pinned");
        assertThat(obstacle.needsNodes()).isFalse();
    }

    @Test
    void aFullZoneAsksForANodeOnlyIfOneIsEnough() {
        Obstacle oneShort = only(
                Cluster.zoned("a1", "b1", "b2").shards(4, "x", 1, 0, "a1", "b1").shards(4, "y", 1, 0, "a1", "b2"), 9);
        Cluster twoShort = Cluster.zoned("a1", "b1", "b2", "b3");
        List.of("b1", "b2", "b3").forEach(node -> twoShort.shard("x", 1, 0, "a1", node));

        assertThat(oneShort.why())
                .isEqualTo("Awareness keeps copies in zone a that give its nodes 1.5 times an even share of the heat.");
        assertThat(oneShort.needsNodes()).isTrue();
        assertThat(only(twoShort, 9).needsNodes()).isFalse();
    }

    @Test
    void fullDisksAskForANodeUnlessNoNodeCouldHoldTheCopy() {
        Obstacle full = only(Cluster.of("a", "b").shards(10, "x", 0, 93, "a").shards(10, "y", 0, 88, "b"), 9);
        Obstacle huge = only(Cluster.of("a", "b").shard("x", 0, 930, "a", "b"), 9);

        assertThat(full.why())
                .isEqualTo("Every node is over its low watermark, so none may take a copy; a is 93% full.");
        assertThat(full.needsNodes()).isTrue();
        assertThat(huge.needsNodes()).isFalse();
    }

    @Test
    void aStuckDrainAsksForANodeUnlessTheCopyIsHeld() {
        Obstacle nowhere =
                only(Cluster.of("a", "old").stage("old", DataNode.Stage.LEAVING).shard("x", 0, 0, "a", "old"), 9);
        Obstacle held = only(
                Cluster.of("a", "old")
                        .stage("old", DataNode.Stage.LEAVING)
                        .copy(new Copy("x", 0, true, "old", 0, 0, 0, false, null, "it is recovering", null)),
                9);
        Obstacle last =
                only(Cluster.of("old").stage("old", DataNode.Stage.LEAVING).shard("x", 1, 1, "old"), 9);

        assertThat(nowhere.why()).endsWith("a already holds a copy of this shard.");
        assertThat(held.why()).endsWith("it is recovering.");
        assertThat(last.why()).endsWith("no node stays in the tier.");
        assertThat(List.of(nowhere, held, last))
                .extracting(Obstacle::needsNodes)
                .containsExactly(true, false, true);
    }

    @Test
    void tooFewMovesAreSaidToBeTooFew() {
        Obstacle obstacle = only(Cluster.of("a", "b").shards(8, "x", 1, 0, "a").shards(8, "y", 0, 0, "b"), 1);

        assertThat(obstacle.why()).isEqualTo("The plan uses all of the 1 move allowed.");
        assertThat(obstacle.needsNodes()).isFalse();
    }

    @Test
    void anyOtherLimitIsQuotedFromTheRuleThatRefuses() {
        Obstacle obstacle = only(
                Cluster.of("a", "b").index("x", "allocation.exclude._name", "b").shards(2, "x", 1, 0, "a"), 9);

        assertThat(obstacle.why())
                .endsWith("x[0] cannot go to b: b is ruled out by index.routing.allocation.exclude._name=b.");
    }

    private static Obstacle only(Cluster cluster, int moves) {
        List<Obstacle> obstacles = Planner.searchOnly(cluster.snapshot(), Goal.of(moves, 1.1))
                .tiers()
                .get(0)
                .obstacles();
        assertThat(obstacles).hasSize(1);
        return obstacles.get(0);
    }
}
