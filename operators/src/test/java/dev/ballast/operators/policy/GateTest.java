package dev.ballast.operators.policy;

import static dev.ballast.operators.policy.RemoteSizingTest.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.operators.EachPolicy;
import dev.ballast.operators.Scene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Window;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EachPolicy
class GateTest {
    private final Scene scene = Scene.remote(2, 64, Map.of());

    private void assertFirstShrinkIsAGateAfter(long time) {
        scene.minutes(17);
        assertThat(scene.changes().get(0).action()).isEqualTo(Move.SCALE_DOWN);
        assertThat(scene.changes().get(0).time() - time).isBetween(15 * Units.MINUTE, 15 * Units.MINUTE + 5000);
    }

    /** kubernetes 68826. */
    @Test
    void aControllerThatHasJustStartedWaitsOutTheWholeGate() {
        assertFirstShrinkIsAGateAfter(Scene.START);
    }

    @Test
    void shrinksToTheLargestSizeThatAnyEvaluationAskedForAndSlidesOn() {
        load(scene, 1);
        scene.minutes(5);
        load(scene, 12);
        scene.seconds(5);
        load(scene, 1);
        scene.minutes(16);

        assertThat(scene.changes())
                .extracting(decision -> (decision.time() - Scene.START) / 1000, Decision::to)
                .containsExactly(tuple(900L, new Size(1, 32)), tuple(1205L, new Size(1, 4)));
    }

    @Test
    void oneEvaluationThatDisagreesStartsItAgain() {
        scene.minutes(14);
        load(scene, 40);
        scene.seconds(5);
        load(scene, 1);

        assertFirstShrinkIsAGateAfter(scene.time);
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 59, 600})
    void aGapIsNotAgreement(int seconds) {
        scene.minutes(14);
        scene.collecting = false;
        scene.seconds(seconds);
        scene.collecting = true;

        assertFirstShrinkIsAGateAfter(scene.time);
    }

    @Test
    void aMissingNodeIsNotAgreement() {
        scene.minutes(14);
        scene.nodes.get(1).silent = true;
        scene.seconds(20);
        assertThat(scene.last().explanation()).isEqualTo("No sample in the last 10s from es-1.");
        scene.nodes.get(1).silent = false;

        assertFirstShrinkIsAGateAfter(scene.time);
    }

    @Test
    void missingFiguresAreNotZero() {
        scene.shards = null;
        scene.minutes(20);

        assertThat(scene.last().reason()).isEqualTo(Reason.MISSING_DATA);
        assertThat(scene.changes()).isEmpty();
    }

    @Test
    void aSizeThatSomeoneHasJustChosenGetsAWholeGate() {
        scene.minutes(14);
        scene.resize(3);

        assertFirstShrinkIsAGateAfter(scene.time);
    }

    @Seeded(tries = 50, seed = 3)
    void theWindowIsASlidingMaximumInBoundedSpace(Random random) {
        List<Integer> asked = new ArrayList<>();
        Window window = Window.EMPTY;
        for (int tick = 0; tick < 200; tick++) {
            asked.add(1 + random.nextInt(8));
            window = window.add(tick, new Size(asked.get(tick), 64), 10, 1);

            assertThat(window.largest().nodes())
                    .isEqualTo(Collections.max(asked.subList(Math.max(0, tick - 10), tick + 1)));
            assertThat(window.asked()).hasSizeLessThanOrEqualTo(8);
        }
    }
}
