package dev.ballast.operators.place;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.operators.Pipeline;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.Step;
import dev.ballast.state.placement.Peaks;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Transfer;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.Proposal;
import dev.ballast.state.sample.ShardStatus;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlacerTest {
    private static ShardScene skewed() {
        return ShardScene.skewed(4, 12, true, Map.of());
    }

    @Test
    void measuresThenTakesOverThenEvensOutAndStaysStill() {
        ShardScene scene = skewed();
        assertThat(scene.minutes(59)).isEmpty();
        assertThat(scene.actions).isEmpty();

        assertThat(scene.minutes(60)).isNotEmpty();

        assertThat(scene.cluster.heatPeak()).isLessThanOrEqualTo(1.10);
        assertThat(scene.reasons())
                .containsSubsequence(Reason.WARMING, Reason.TAKING_OVER, Reason.UNEVEN, Reason.BALANCED);
        int plans = scene.plans;
        assertThat(scene.minutes(8 * 60)).isEmpty();
        assertThat(scene.plans).isEqualTo(plans);
        assertThat(scene.last.signals().get("heat_peak")).isCloseTo(scene.cluster.heatPeak(), within(0.001));
    }

    @Test
    void onlyAdvisesByDefaultAndNotAtEverySurvey() {
        ShardScene scene = ShardScene.skewed(4, 12, false, Map.of());
        scene.minutes(120);

        assertThat(scene.actions).isEmpty();
        assertThat(scene.journal.stream().filter(decision -> decision.action() == Move.MOVE_SHARDS))
                .hasSizeBetween(3, 4)
                .allSatisfy(advice -> {
                    assertThat(advice.advice()).isTrue();
                    assertThat(advice.explanation()).contains("The heat peak is 2.5", "from n0 to");
                });
    }

    @Test
    void adviceSaysWhenNothingBalancesTheCluster() {
        ShardScene scene = ShardScene.skewed(4, 12, false, Map.of());
        scene.cluster.balancer = ShardStatus.Balancer.BALLAST;
        scene.minutes(2);

        assertThat(scene.last.explanation()).contains("`ballast release`");
    }

    @Test
    void aBurstMovesNothing() {
        ShardScene scene = ShardScene.even(4, 12, Map.of());
        scene.cluster.on("n0").forEach(copy -> copy.search = 5);
        scene.minutes(12);
        scene.cluster.copies.forEach(copy -> copy.search = 0.05);
        scene.minutes(120);

        assertThat(scene.moves).isEmpty();
        assertThat(scene.plans).isZero();
    }

    @Test
    void leavesAnIdleClusterAloneHoweverUneven() {
        ShardScene scene = skewed();
        scene.cluster.copies.forEach(copy -> copy.search /= 100);

        assertThat(scene.minutes(120)).isEmpty();
        assertThat(scene.last.reason()).isEqualTo(Reason.BALANCED);
    }

    @Test
    void holdsWhileAllocationIsOffOrAPersonHasPaused() {
        ShardScene scene = skewed();
        scene.cluster.allocationEnabled = false;
        scene.minutes(90);
        assertThat(scene.last.reason()).isEqualTo(Reason.UNSETTLED);
        scene.order(new Standing(true, null, 0));
        scene.cluster.allocationEnabled = true;
        scene.minutes(10);
        assertThat(scene.last.reason()).isEqualTo(Reason.PAUSED);
        assertThat(scene.actions).isEmpty();

        scene.order(new Standing(false, null, scene.cluster.time));

        assertThat(scene.minutes(10)).isNotEmpty();
    }

    @Test
    void leavesAShardThatIsBeingSnapshotted() {
        ShardScene scene = skewed();
        scene.cluster.on("n0").forEach(copy -> copy.hold = "it is being snapshotted");

        assertThat(scene.minutes(120)).noneMatch(move -> move.from().equals("n0"));
        assertThat(scene.last.reason()).isIn(Reason.OUT_OF_REACH, Reason.PLANNING);
        assertThat(scene.plans).isLessThanOrEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource(names = {"RELEASED", "OVERRIDDEN"})
    void doesNotTakeBackWhatAPersonGaveToTheClusterUntilResumed(ShardStatus.Balancer given) {
        ShardScene scene = skewed();
        scene.order(new Standing(false, null, scene.cluster.time - 1));
        scene.cluster.balancer = given;
        scene.minutes(120);
        assertThat(scene.actions).isEmpty();
        assertThat(scene.last.reason()).isEqualTo(Reason.RELEASED);

        scene.order(new Standing(false, null, scene.cluster.time));

        assertThat(scene.minutes(10)).isNotEmpty();
        assertThat(scene.actions.get(0).kind()).isEqualTo(Action.Kind.TAKE_OVER);
    }

    @Test
    void keepsToTheBytesOfAnyHourEvenWhenNoAnswerComes() {
        ShardScene scene = ShardScene.skewed(4, 12, true, Map.of("bytes_per_hour", "2gb"));
        scene.answer = null;
        List<Transfer> moves = scene.minutes(8 * 60);

        assertThat(moves)
                .hasSizeGreaterThan(4)
                .allSatisfy(first -> assertThat(moves)
                        .filteredOn(move -> move.time() >= first.time() && move.time() < first.time() + Units.HOUR)
                        .hasSizeLessThanOrEqualTo(2));
        assertThat(scene.reasons()).contains(Reason.MOVE_LIMIT);
    }

    @Test
    void givesAShardLargerThanTheAllowanceAnHourToItself() {
        ShardScene scene = ShardScene.skewed(4, 12, true, Map.of("bytes_per_hour", "1mb"));

        assertThat(scene.minutes(60 + 150)).hasSize(3);
    }

    @ParameterizedTest
    @EnumSource(names = {"STALE", "UNREACHABLE", "REFUSED"})
    void recoversFromWavesThatDidNotStart(Outcome.Status status) {
        ShardScene scene = skewed();
        scene.cluster.balancer = ShardStatus.Balancer.BALLAST;
        scene.performs = false;
        scene.answer = status;
        scene.minutes(90);
        assertThat(scene.actions).hasSizeBetween(2, status == Outcome.Status.REFUSED ? 6 : 31);

        scene.performs = true;
        scene.answer = Outcome.Status.APPLIED;
        scene.minutes(120);

        assertThat(scene.cluster.heatPeak()).isLessThanOrEqualTo(1.10);
    }

    @Test
    void dropsAPlanThatTheClusterHasOutgrown() {
        ShardScene scene = ShardScene.even(4, 12, Map.of());
        Peaks even = new Peaks(1, 1);
        List<Relocation> moves = List.of(new Relocation("gone", 0, "n0", "n1"), new Relocation("old", 0, "n0", "n1"));
        scene.pipeline.accept(new Proposal(
                ShardScene.TARGET, scene.cluster.time, new Plan(moves, even, even, 1, 0, List.of()), null));

        assertThat(scene.minutes(10)).isEmpty();
    }

    @Test
    void namesWhatIsWrongWithASurveyAndGoesOn() {
        ShardScene scene = ShardScene.even(4, 12, Map.of());
        scene.cluster.copies.get(0).node = "elsewhere";
        scene.minutes(2);
        assertThat(scene.last.explanation()).contains("elsewhere, which is not among the nodes");

        scene.cluster.copies.get(0).node = "n0";
        scene.minutes(2);

        assertThat(scene.last.reason()).isEqualTo(Reason.BALANCED);
    }

    @Test
    void saysAtOnceWhyThereIsNoSurveyAndOtherwiseWaitsForOne() {
        ShardScene scene = ShardScene.even(4, 12, Map.of());
        scene.surveyMinutes = Integer.MAX_VALUE;
        scene.minutes(9);
        assertThat(scene.last.reason()).isEqualTo(Reason.BALANCED);
        scene.minutes(2);
        assertThat(scene.last.reason()).isEqualTo(Reason.MISSING_DATA);

        Pipeline fresh = skewed().pipeline;
        for (int second = 0; second < 30; second++) {
            scene.cluster.pass(Units.SECOND);
            fresh.accept(scene.cluster.status(ShardScene.TARGET));
            if (second >= 15) {
                fresh.accept(new Fault(ShardScene.TARGET, scene.cluster.time, "GET /_ilm/policy answered 403"));
            }
        }
        assertThat(fresh.steps)
                .filteredOn(Step::news)
                .singleElement()
                .satisfies(step -> assertThat(step.decision().explanation()).contains("answered 403"));
    }

    @Test
    void emptiesALeavingNodeEvenlyPinnedCopiesAndAll() {
        ShardScene scene = skewed();
        scene.cluster.create("logs-2027.01.04", 4, 0, 0).forEach(copy -> copy.write = 0.1);
        scene.leaving = List.of("n0");
        scene.minutes(120);

        assertThat(scene.cluster.on("n0")).isEmpty();
        scene.cluster.removeNode("n0");
        assertThat(scene.cluster.heatPeak()).isLessThanOrEqualTo(1.10);
        assertThat(scene.reasons()).contains(Reason.DRAINING);
    }

    @Test
    void asksForNodesOnlyWhereNoPlanFitsAndANodeIsOutOfCpu() {
        for (double heat : new double[] {0.5, 5}) {
            ShardScene scene = ShardScene.skewed(3, 1, true, Map.of());
            scene.cluster.create("giants", 4, 0, 0).forEach(copy -> copy.search = heat);
            scene.minutes(8 * 60);

            assertThat(scene.reasons()).contains(Reason.OUT_OF_REACH);
            assertThat(scene.shortfalls.isEmpty()).isEqualTo(heat < 1);
            assertThat(scene.shortfalls).allMatch(word -> word.target().equals("logs") && word.nodes() == 3);
        }
    }
}
