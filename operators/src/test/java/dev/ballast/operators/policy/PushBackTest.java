package dev.ballast.operators.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.EachPolicy;
import dev.ballast.operators.FakeNode;
import dev.ballast.operators.Scene;
import dev.ballast.state.Size;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EachPolicy
class PushBackTest {
    private final Scene scene = Scene.local(4, 1, Map.of());

    private Decision after(Consumer<FakeNode> trouble) {
        scene.each(trouble).seconds(8);
        return scene.last();
    }

    @ParameterizedTest
    @CsvSource({"2, 5", "50, 6", "100, 8", "100000, 8"})
    void aFullQueueGrowsTheTierByTheShareRefusedAndAtMostTwofold(long rejectedPerHundred, int nodes) {
        assertThat(after(node -> node.rejectedPerSecond = rejectedPerHundred))
                .extracting("to.nodes", "reason")
                .containsExactly(nodes, Reason.PUSH_BACK);
    }

    @Test
    void indexingPressureGrowsTheTier() {
        scene.each(node -> node.pressure = 0.9);

        assertThat(after(node -> node.pressureRejectionsPerSecond = 10).explanation())
                .contains("indexing pressure", "calls for 5 nodes");
    }

    @Test
    void diskThrottlingGrowsTheTier() {
        assertThat(after(node -> node.throttleMsPerSecond = 800).explanation())
                .contains("disk throttling", "calls for 5 nodes");
    }

    @Test
    void anOversizedRequestOnAnIdleTierOnlyForbidsShrinking() {
        assertThat(after(node -> node.pressureRejectionsPerSecond = 10))
                .extracting("action", "reason")
                .containsExactly(Move.HOLD, Reason.PUSH_BACK);
    }

    @Test
    void oneHotNodeAmongIdleOnesIsNamedAndGrowsNothing() {
        scene.nodes.get(2).rejectedPerSecond = 500;
        scene.minutes(20);

        assertThat(scene.last().reason()).isEqualTo(Reason.HOT_NODE);
        assertThat(scene.last().explanation()).contains("es-2");
        assertThat(scene.changes()).isEmpty();
    }

    @Test
    void aSingleRejectionStartsTheGateAgain() {
        scene.minutes(14);
        scene.nodes.get(0).rejectedPerSecond = 1;
        scene.seconds(1);
        scene.nodes.get(0).rejectedPerSecond = 0;
        scene.minutes(14);

        assertThat(scene.changes()).isEmpty();
    }

    @Test
    void aRemoteTierClimbsTheLadder() {
        Scene remote = Scene.remote(1, 16, Map.of()).each(node -> node.rejectedPerSecond = 10);
        remote.seconds(8);

        assertThat(remote.last()).extracting("to", "reason").containsExactly(new Size(1, 32), Reason.PUSH_BACK);
    }

    /** kubernetes 72775. */
    @Test
    void aRollingRestartWithNoLoadChangesNothing() {
        scene.each(node -> node.taskMs = null).minutes(10);
        for (FakeNode node : scene.nodes) {
            node.silent = true;
            scene.seconds(40);
            node.restart();
            node.silent = false;
            node.cpuCores = 8;
            scene.seconds(60);
            node.cpuCores = 0.5;
        }
        scene.minutes(10);

        assertThat(scene.changes()).isEmpty();
    }

    @Test
    void aNodeThatStaysDeadDelaysGrowthAndDoesNotForbidIt() {
        scene.seconds(10);
        scene.nodes.get(0).silent = true;
        scene.seconds(15);
        scene.each(node -> node.rejectedPerSecond = 50).minutes(1);
        assertThat(scene.last().explanation()).contains("429s", "waiting for es-0 to come back");

        scene.minutes(1);
        assertThat(scene.changes()).first().extracting(Decision::reason).isEqualTo(Reason.PUSH_BACK);
    }
}
