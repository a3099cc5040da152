package dev.ballast.operators.control;

import static dev.ballast.operators.Scene.actions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.EachPolicy;
import dev.ballast.operators.FakeNode;
import dev.ballast.operators.Scene;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Action.Kind;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ShardHealth;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EachPolicy
class DrainTest {
    private final Scene scene = Scene.local(4, 1, Scene.ACTING);
    private final FakeNode leaving = scene.nodes.get(3);

    @BeforeEach
    void startADrain() {
        assertThat(scene.apply(scene.nextAction()))
                .extracting("kind", "nodes")
                .containsExactly(Kind.EXCLUDE, List.of("es-3"));
    }

    private void assertUndone() {
        assertThat(scene.apply(scene.nextAction()))
                .extracting("kind", "nodes")
                .containsExactly(Kind.INCLUDE, List.of("es-3"));
        assertThat(scene.nodes).hasSize(4);
    }

    @Test
    void removesTheNodeOnceEmptyAndClearsTheExclusionOnceItHasGone() {
        assertThat(actions(scene.minutes(2))).isEmpty();

        leaving.empty();
        scene.terminating.add("es-3");
        long generation = scene.generation;
        assertThat(scene.apply(scene.nextAction()))
                .extracting("kind", "to.nodes", "nodes", "generation")
                .containsExactly(Kind.RESIZE, 3, List.of("es-3"), generation);
        assertThat(actions(scene.minutes(2))).isEmpty();

        scene.terminating.clear();
        assertThat(scene.apply(scene.nextAction()).kind()).isEqualTo(Kind.INCLUDE);
    }

    /** cloud-on-k8s 3867. */
    @Test
    void aRestartingNodeDoesNotCountAsEmpty() {
        leaving.empty();
        scene.health = new ShardHealth(ShardHealth.Status.YELLOW, true);
        assertThat(actions(scene.seconds(10))).isEmpty();

        leaving.silent = true;
        scene.seconds(15);
        scene.health = new ShardHealth(ShardHealth.Status.GREEN, true);
        assertThat(actions(scene.minutes(5))).isEmpty();
    }

    /** es-operator PR 296. */
    @Test
    void loadThatComesBackStopsIt() {
        scene.each(node -> node.active = 6);

        assertUndone();
        assertThat(scene.pipeline.decisions()).anyMatch(decision -> decision.reason() == Reason.DRAIN_ABORTED);
    }

    /** es-operator 128 and cloud-on-k8s 3231. */
    @Test
    void oneThatCannotFinishSaysWhyIsUndoneAndIsNotTriedAgainAtOnce() {
        scene.blocker = "logs[0] has no other node to go to";

        assertUndone();
        assertThat(actions(scene.minutes(60))).isEmpty();
        assertThat(scene.last().reason()).isEqualTo(Reason.DRAIN_STALLED);
        assertThat(scene.last().explanation()).contains("10 shard copies are left", scene.blocker);
    }

    @Test
    void oneLargeShardOnTheMoveIsProgress() {
        scene.leavingCopies = 1;

        assertThat(actions(scene.minutes(30))).isEmpty();
        assertThat(scene.last().reason()).isEqualTo(Reason.DRAINING);
    }

    @Test
    void aPauseUndoesIt() {
        scene.order(new Standing(true, null, 0));

        assertUndone();
    }

    @Test
    void thePauseAnnotationUndoesIt() {
        scene.annotated = true;

        assertUndone();
    }

    @Test
    void takingAwayThePermissionUndoesIt() {
        scene.pipeline.configure(Map.of());

        assertUndone();
    }

    @Test
    void aRefusedRemovalUndoesIt() {
        leaving.empty();
        scene.answer(scene.nextAction(), Outcome.Status.REFUSED);

        assertUndone();
    }

    @Test
    void aLostExclusionIsMadeAgain() {
        scene.excluded.clear();
        leaving.empty();

        assertThat(scene.nextAction().kind()).isEqualTo(Kind.EXCLUDE);
    }

    @Test
    void aRemovalThatMayStillLandKeepsTheNodeExcludedUntilItHasExpired() {
        leaving.empty();
        Action remove = scene.nextAction();
        scene.answer(remove, Outcome.Status.FAILED);
        scene.each(node -> node.active = 6);

        assertThat(scene.nextAction().time()).isGreaterThan(remove.expiresAt());
    }

    @Test
    void anExclusionFromLostStateIsClearedButNotByAnAdviser() {
        Scene fresh = Scene.local(3, 1, Scene.ACTING);
        Scene adviser = Scene.local(3, 1, Map.of());
        Stream.of(fresh, adviser).forEach(each -> each.excluded.add("es-2"));

        assertThat(fresh.nextAction().kind()).isEqualTo(Kind.INCLUDE);
        assertThat(actions(adviser.minutes(1))).isEmpty();
    }

    @Test
    void anOperatorThatDrainsByItselfIsNotDrainedBeside() {
        Scene eck = Scene.local(4, 1, Scene.ACTING);
        eck.operatorDrains = true;

        assertThat(eck.nextAction()).extracting("kind", "nodes").containsExactly(Kind.RESIZE, List.of());
    }

    @Test
    void nodesThatAWebhookWasAskedToRemoveStayExcludedUntilAPersonLooks() {
        Scene machines = Scene.local(4, 1, Scene.ACTING);
        machines.kubernetes = false;
        machines.apply(machines.nextAction());
        machines.nodes.get(3).empty();
        machines.answer(machines.nextAction(), Outcome.Status.FAILED);

        assertThat(actions(machines.minutes(40))).isEmpty();
        assertThat(machines.last().reason()).isEqualTo(Reason.OVERDUE);
    }

    @Test
    void losingAnotherNodeStopsIt() {
        scene.leavingCopies = 1;
        scene.nodes.get(0).silent = true;

        assertUndone();
    }

    @Test
    void aCollectorThatIsBrieflyAwayDoesNotStopIt() {
        scene.collecting = false;
        scene.seconds(40);
        scene.collecting = true;
        scene.seconds(10);

        assertThat(scene.last().reason()).isEqualTo(Reason.DRAINING);
    }

    @Test
    void otherShardsOnTheMoveDoNotKeepAnEmptyNode() {
        scene.moving = 2;
        leaving.empty();

        assertThat(scene.nextAction().kind()).isEqualTo(Kind.RESIZE);
    }
}
