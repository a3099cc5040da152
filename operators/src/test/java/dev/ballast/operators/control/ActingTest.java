package dev.ballast.operators.control;

import static dev.ballast.operators.Scene.actions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.operators.FakeNode;
import dev.ballast.operators.Scene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Pin;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Action.Kind;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.Step;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActingTest {
    private static final Consumer<FakeNode> OVERLOAD = node -> {
        node.active = 8;
        node.queue = 150;
    };

    private final Scene scene = Scene.local(3, 1, Scene.ACTING);

    @Test
    void advisesByDefault() {
        Scene adviser = Scene.local(3, 1, Map.of()).each(OVERLOAD);

        assertThat(actions(adviser.minutes(1))).isEmpty();
        assertThat(adviser.changes()).extracting(Decision::advice).containsExactly(true);
    }

    @Test
    void eachDirectionIsOptedInOnItsOwn() {
        Scene growOnly = Scene.local(6, 1, Scene.with(Scene.ACTING, "act", "grow"));

        assertThat(actions(growOnly.minutes(16))).isEmpty();
        assertThat(growOnly.changes()).extracting("action", "advice").containsExactly(tuple(Move.SCALE_DOWN, true));
    }

    @Test
    void anActionHasAnAbsoluteGoalAnExpectationAnIdAndAnExpiry() {
        Action action = scene.each(OVERLOAD).nextAction();

        assertThat(action)
                .isEqualTo(new Action(
                        "logs",
                        Scene.START,
                        Kind.RESIZE,
                        new Size(3, 16),
                        new Size(4, 16),
                        List.of(),
                        scene.generation,
                        null,
                        null));
        assertThat(action.id()).isEqualTo("logs@2027-01-04T10:00:00Z/resize");
        assertThat(action.expiresAt()).isEqualTo(Scene.START + 30_000);
    }

    @ParameterizedTest
    @CsvSource({"FAILED, 15", "STALE, 10", "UNREACHABLE, 10", "REFUSED, 30"})
    void growthThatDidNotHappenIsTriedAgain(Outcome.Status status, long seconds) {
        Action first = scene.each(OVERLOAD).nextAction();
        scene.answer(first, status);

        assertThat(scene.nextAction().time() - first.time()).isEqualTo(seconds * 1000);
    }

    /** cloud-on-k8s 8914. The revert may come before the collector has seen our size, or hours later. */
    @ParameterizedTest
    @ValueSource(ints = {0, 30, 70_000})
    void aRevertStopsActingUntilAPersonResumes(int secondsLater) {
        scene.apply(scene.each(OVERLOAD).nextAction());
        scene.seconds(Math.min(secondsLater, 30));
        scene.time += secondsLater * 1000L;
        scene.resize(3);

        assertThat(actions(scene.minutes(30))).isEmpty();
        assertThat(scene.last().reason()).isEqualTo(Reason.REVERTED);
        assertThat(scene.last().explanation())
                .contains("someone set it to 3 x 16 GB", "ballast resume", "It would go to 4 x 16 GB");

        scene.order(new Standing(false, null, scene.time));
        assertThat(scene.nextAction().to().nodes()).isEqualTo(4);
    }

    @Test
    void someoneGoingFurtherTheSameWayIsNoRevert() {
        scene.apply(scene.each(OVERLOAD).nextAction());
        scene.seconds(30);
        scene.resize(8);
        scene.each(node -> node.active = 7).each(node -> node.queue = 0).minutes(2);

        assertThat(scene.last().reason()).isEqualTo(Reason.RIGHT_SIZE);
    }

    @Test
    void aPauseStartsNothing() {
        scene.order(new Standing(true, null, 0));

        assertThat(actions(scene.each(OVERLOAD).minutes(1))).isEmpty();
        assertThat(scene.last().reason()).isEqualTo(Reason.PAUSED);
    }

    @Test
    void aPinIsReachedAndKeptUntilItEnds() {
        scene.order(new Standing(false, new Pin(new Size(6, 0), Scene.START + 40 * Units.MINUTE), 0));

        assertThat(scene.apply(scene.nextAction()).to()).isEqualTo(new Size(6, 16));
        assertThat(scene.nextAction())
                .extracting("kind", "time")
                .containsExactly(Kind.EXCLUDE, Scene.START + 40 * Units.MINUTE);
    }

    @Test
    void aPinSkipsTheGateAndTheLoadButNotTheDrainOrTheReplicas() {
        scene.each(OVERLOAD).order(new Standing(false, new Pin(new Size(1, 0), Scene.START + Units.HOUR), 0));

        assertThat(scene.apply(scene.nextAction()))
                .extracting("kind", "time")
                .containsExactly(Kind.EXCLUDE, Scene.START + 5000);
        scene.nodes.get(2).empty();
        assertThat(scene.apply(scene.nextAction()).to().nodes()).isEqualTo(2);
        assertThat(scene.apply(scene.nextAction()).kind()).isEqualTo(Kind.INCLUDE);
        assertThat(actions(scene.minutes(5))).isEmpty();
        assertThat(scene.last().reason()).isEqualTo(Reason.REPLICAS);
    }

    @Test
    void aHoldIsJournalledWhenItsReasonChangesAndRarelyBesides() {
        assertThat(scene.minutes(20))
                .filteredOn(Step::news)
                .extracting(step -> step.decision().reason())
                .containsExactly(Reason.MISSING_DATA, Reason.RIGHT_SIZE, Reason.RIGHT_SIZE);
    }

    /** Load, outages, lost writes and lost answers at random. */
    @Seeded(tries = 25, seed = 4)
    void noHistoryRemovesDataSkipsTheGateOrLeavesAnExclusion(Random random) {
        Scene world = Scene.local(6, 1, Scene.with(Scene.ACTING, "gate", "1m"));
        long lastTrouble = Scene.START;
        for (int round = 0; round < 300; round++) {
            boolean calm = round >= 250;
            int event = calm ? -1 : random.nextInt(60);
            world.each(node -> node.silent = event == 0).each(node -> node.rejectedPerSecond = event == 1 ? 100 : 0);
            world.each(node -> node.shardGb = Math.min(node.shardGb, 1));
            world.nodes.stream()
                    .filter(node -> world.excluded.contains(node.name) && random.nextInt(3) == 0)
                    .forEach(FakeNode::empty);
            for (Step step : world.seconds(event == 0 ? 15 : 5)) {
                if (step.decision().action() == Move.SCALE_DOWN) {
                    assertThat(step.decision().time() - lastTrouble).isGreaterThanOrEqualTo(Units.MINUTE);
                }
                if (EnumSet.of(Reason.MISSING_NODES, Reason.PUSH_BACK)
                        .contains(step.decision().reason())) {
                    lastTrouble = step.decision().time();
                }
                if (step.action() != null && (calm || random.nextInt(4) > 0)) {
                    assertRemovesOnlyEmptyNodes(world, step.action());
                    world.apply(step.action());
                }
            }
        }
        world.order(new Standing(true, null, 0));
        for (int round = 0; round < 20; round++) {
            actions(world.seconds(5)).forEach(world::apply);
        }

        assertThat(world.excluded).isEmpty();
        assertThat(world.changes()).anyMatch(decision -> decision.action() == Move.SCALE_DOWN);
    }

    private static void assertRemovesOnlyEmptyNodes(Scene world, Action action) {
        if (action.kind() == Kind.RESIZE) {
            assertThat(world.nodes.stream().skip(action.to().nodes()))
                    .allMatch(node -> node.shards == 0 && world.excluded.contains(node.name));
        }
    }

    @Test
    void aChangeOfNodeMemoryOrOneDaysLaterIsNoRevert() {
        scene.apply(scene.each(OVERLOAD).nextAction());
        scene.each(node -> node.queue = 0).seconds(30);
        scene.memoryGb = 8.0;
        scene.seconds(30);
        assertThat(scene.last().reason()).isEqualTo(Reason.RIGHT_SIZE);

        scene.memoryGb = 16.0;
        scene.time += 2 * Units.DAY;
        scene.resize(3);
        scene.seconds(30);
        assertThat(scene.last().reason()).isEqualTo(Reason.RIGHT_SIZE);
    }
}
