package dev.ballast.placement.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.placement.Cluster;
import dev.ballast.placement.RandomClusters;
import dev.ballast.placement.Referee;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Peaks;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Snapshot;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerPropertiesTest {
    @Test
    void everyPlanIsLegalAndTellsTheTruthAboutItself() {
        for (int seed = 0; seed < 60; seed++) {
            Snapshot snapshot = RandomClusters.awkward(seed);
            Goal goal = Goal.of(List.of(3, 20, Goal.ANY_MOVES).get(seed % 3), seed % 4 == 0 ? 1 : 1.1);

            Plan plan = Planner.searchOnly(snapshot, goal);
            Referee end = Referee.after(snapshot, plan.moves());

            assertThat(plan.moves()).as("seed %d", seed).hasSizeLessThanOrEqualTo(goal.maxMoves());
            assertThat(plan.after().heatPeak())
                    .as("seed %d", seed)
                    .isCloseTo(end.heatPeak(), within(1e-6))
                    .isGreaterThanOrEqualTo(plan.heatBound());
            assertThat(plan.after().diskPeak()).as("seed %d", seed).isCloseTo(end.diskPeak(), within(1e-9));
            assertThat(end.heatPeak() < 1.1001 && end.diskPeak() < 1.1001
                            || !plan.tiers().get(0).obstacles().isEmpty())
                    .as("seed %d is at the goal or says why not", seed)
                    .isTrue();
        }
    }

    @Test
    void smallClustersNearlyAlwaysGetTheOptimumAndTheBoundNeverPassesIt() {
        int optimal = 0;
        for (int seed = 1000; seed < 1030; seed++) {
            Snapshot snapshot = RandomClusters.plain(seed, 4 + seed % 2, 7, 1 + seed / 2 % 2, 0.55);
            int moves = 1 + seed % 3;

            Plan plan = Planner.searchOnly(snapshot, Goal.of(moves, 1));
            double best = new Referee(snapshot).lowestHeatPeak(moves);

            assertThat(plan.heatBound()).as("seed %d", seed).isLessThan(best + 1e-7);
            optimal += plan.after().heatPeak() < best + 1e-7 ? 1 : 0;
        }
        assertThat(optimal).isGreaterThanOrEqualTo(29);
    }

    @ParameterizedTest
    @CsvSource({"2,0.7,0", "3,0.7,0", "2,0.82,0", "2,0.7,3"})
    void aLargerClusterComesCloseToItsBoundAndCloseToEven(int copies, double fill, int emptyNodes) {
        Snapshot plain = RandomClusters.plain(copies, 45, 2400 / copies, copies, fill);
        List<DataNode> nodes = IntStream.range(0, 45 + emptyNodes)
                .mapToObj(node ->
                        RandomClusters.node(node, 4, plain.nodes().get(0).diskBytes()))
                .toList();
        Snapshot snapshot = new Snapshot(plain.settings(), nodes, plain.shards(), List.of());

        Plan few = Planner.searchOnly(snapshot, Goal.of(8, 1));
        Referee best = Referee.after(
                snapshot,
                Planner.searchOnly(snapshot, Goal.of(Goal.ANY_MOVES, 1)).moves());

        assertThat(Referee.after(snapshot, few.moves()).heatPeak()).isLessThan(few.heatBound() * 1.005);
        assertThat(List.of(best.heatPeak(), best.diskPeak())).allMatch(peak -> peak <= 1.02);
        assertThat(Cluster.miscounted(best.snapshot())).isZero();
    }

    @Test
    void shortPlansOneAfterAnotherReachTheGoalAndThenStop() {
        Snapshot snapshot = RandomClusters.plain(5, 30, 600, 2, 0.7);
        int inOnePlan = Planner.searchOnly(snapshot, Goal.of(Goal.ANY_MOVES, 1.1))
                .moves()
                .size();
        Goal wave = Goal.of(5, 1.1);

        for (int made = 0; made < 2 * inOnePlan; made += wave.maxMoves()) {
            snapshot = Referee.after(
                            snapshot, Planner.searchOnly(snapshot, wave).moves())
                    .snapshot();
        }

        Peaks peaks = Balance.of(snapshot).peaks();
        assertThat(Math.max(peaks.heatPeak(), peaks.diskPeak())).isLessThan(1.1001);
        assertThat(Planner.searchOnly(snapshot, wave).moves()).isEmpty();
    }

    @Test
    void theFirstMovesOfALongPlanDoMostOfWhatSoFewMovesCan() {
        Snapshot snapshot = RandomClusters.plain(6, 45, 900, 2, 0.7);
        Plan whole = Planner.searchOnly(snapshot, Goal.of(Goal.ANY_MOVES, 1.1));

        Plan prefix = Plans.of(snapshot, Goal.of(8, 1.1), whole.moves().subList(0, 8));

        double possible = prefix.before().heatPeak() - prefix.heatBound();
        assertThat(prefix.before().heatPeak() - prefix.after().heatPeak()).isGreaterThan(0.7 * possible);
    }

    @Test
    void theSameSnapshotGivesTheSamePlan() {
        Plan first = Planner.searchOnly(RandomClusters.plain(7, 15, 150, 2, 0.7), Goal.of(20, 1.1));

        assertThat(first.moves()).isNotEmpty();
        assertThat(Planner.searchOnly(RandomClusters.plain(7, 15, 150, 2, 0.7), Goal.of(20, 1.1)))
                .isEqualTo(first);
    }
}
