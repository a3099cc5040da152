package dev.ballast.simulator;

import static dev.ballast.simulator.Runs.pass;
import static dev.ballast.simulator.Runs.resize;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.NodeSample;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TierModelTest {
    private static final NodeShape NODE = TierShape.DEFAULT.node();
    private static final TierShape LOCAL =
            TierShape.DEFAULT.withStorage(Storage.LOCAL).withCopies(12);

    private static List<NodeSample> nodes(Model tier, double load) {
        return tier.step(load * Runs.RATE).stream()
                .filter(NodeSample.class::isInstance)
                .map(NodeSample.class::cast)
                .toList();
    }

    private static NodeSample after(int steps, Model tier, double load) {
        pass(tier, steps - 1, load);
        return nodes(tier, load).getFirst();
    }

    @Test
    void aTierWithRoomIsAsBusyAsItsLoadAndPushesNothingBack() {
        Model tier = Runs.model(TierShape.DEFAULT, 8);

        NodeSample node = after(2000, tier, 7.9);

        assertThat(node.pools().write().active()).isCloseTo(3.95, within(1e-9));
        assertThat(node.pushBack().throttleMs()).isZero();
        assertThat(tier.requests().rejected()).isZero();
        assertThat(tier.row().delaySeconds()).isZero();
    }

    @Test
    void largeRequestsAreRefusedAtATenthOfTheHeap() {
        NodeSample node = after(60, Runs.model(TierShape.DEFAULT, 8), 12);

        assertThat(node.pools().write().queue() * NODE.taskBytes()).isCloseTo(0.4 * Units.GB, withinPercentage(1));
        assertThat(node.pushBack().pressure()).isCloseTo(1, within(1e-9));
        assertThat(node.pushBack().pressureRejections()).isPositive();
        assertThat(node.pools().write().rejected()).isZero();
    }

    @Test
    void aFullQueueRefusesWhatDoesNotFit() {
        Model tier =
                Runs.model(TierShape.DEFAULT.withNode(NODE.withQueueSize(160)).withRetries(0), 8);

        NodeSample node = after(10, tier, 12);

        // A node gets 120 requests a second and does 80.
        assertThat(node.pools().write().queue()).isEqualTo(160);
        assertThat((double) node.pools().write().rejected()).isCloseTo(40 * 50 - 160, within(1.0));
        assertThat(node.pushBack().pressureRejections()).isZero();
        assertThat(tier.row().delaySeconds()).isEqualTo(2);
        assertThat(tier.requests().dropped()).isEqualTo(tier.requests().rejected());
    }

    @Test
    void aSlowDiskThrottlesOnceMergesAreFarBehind() {
        Model tier = Runs.model(TierShape.DEFAULT.withNode(NODE.withDisk(40 * Units.MB)), 8);

        assertThat(after(20, tier, 7).pushBack().throttleMs()).isZero();
        NodeSample node = after(40, tier, 7);

        assertThat(node.pushBack().throttleMs()).isPositive();
        assertThat(node.pools().write().active()).isEqualTo(4);
        assertThat(tier.row().capacity()).isCloseTo(4 * Runs.RATE, withinPercentage(0.1));
    }

    @Test
    void retriesOutlastAShortOverloadAndGiveUpOnALongOne() {
        Model tier = Runs.model(TierShape.DEFAULT, 8);

        pass(tier, 6, 16);
        assertThat(pass(tier, 60, 2).getFirst().delaySeconds()).isGreaterThan(21);
        assertThat(tier.requests().rejected()).isPositive();
        assertThat(tier.requests().dropped()).isZero();
        assertThat(tier.requests().waiting()).isZero();

        assertThat(pass(tier, 100, 16).getLast().delaySeconds()).isCloseTo(150, within(1.0));
        assertThat(tier.requests().dropped()).isPositive();
    }

    @Test
    void aRemoteNodeIsPaidForAMinuteAndThenGetsItsShareInSeconds() {
        Model tier = Runs.model(TierShape.DEFAULT, 8);
        tier.apply(resize(4));

        assertThat(pass(tier, 14, 4)).allMatch(row -> row.workers() == 16 && row.capacity() == 8000);
        assertThat(pass(tier, 1, 4).getFirst().capacity()).isEqualTo(16_000);
    }

    @Test
    void queuedRequestsFollowTheirCopies() {
        Model tier = Runs.model(TierShape.DEFAULT, 8);
        tier.apply(resize(4));
        double before = after(14, tier, 9).pools().write().queue();

        assertThat(before).isCloseTo(700, within(1e-6));
        assertThat(nodes(tier, 16))
                .hasSize(4)
                .allSatisfy(node -> assertThat(node.pools().write().queue()).isCloseTo(350, within(1e-6)));
    }

    @Test
    void aLocalNodeGetsOneCopyAtATime() {
        Model tier = Runs.model(LOCAL, 8);
        tier.apply(resize(3));

        // A minute to start, and 25 s for each of its four copies. The last one relieves the busiest node.
        assertThat(pass(tier, 12 + 4 * 5, 4).getLast().capacity()).isEqualTo(9600);
        assertThat(pass(tier, 1, 4).getFirst().capacity()).isEqualTo(12_000);
    }

    @Test
    void writesAreNearEvenAtEverySize() {
        for (int nodes = 2; nodes <= 50; nodes++) {
            Row row = pass(Runs.model(TierShape.DEFAULT, 4 * nodes), 1, 1).getFirst();
            assertThat(row.capacity()).isGreaterThan(0.92 * row.workers() * Runs.RATE);
        }
    }

    @ParameterizedTest
    @CsvSource({"REMOTE, 2", "LOCAL, 20"})
    void aPeersShrinkIsPaidForUntilTheNodeIsEmpty(Storage storage, int steps) {
        Model tier = Runs.model(LOCAL.withStorage(storage), 12);
        tier.apply(resize(2));

        assertThat(pass(tier, steps, 4)).allMatch(row -> row.workers() == 12);
        assertThat(nodes(tier, 4)).extracting(node -> node.vitals().shards()).containsExactly(6, 6);
        assertThat(tier.row().workers()).isEqualTo(8);
    }

    @Test
    void ballastMayRemoveALocalNodeOnlyAfterItsDrain() {
        Model tier = Runs.model(LOCAL, 12);
        Action remove = Runs.action(Action.Kind.RESIZE, 2, List.of("es-2"), 1L);

        assertThatThrownBy(() -> tier.apply(remove)).hasMessageContaining("with data on it");

        tier.apply(Runs.action(Action.Kind.EXCLUDE, 2, List.of("es-2"), 1L));
        pass(tier, 21, 4);
        tier.apply(remove);
        assertThat(pass(tier, 1, 4).getFirst().workers()).isEqualTo(8);
    }

    @ParameterizedTest
    @EnumSource(Storage.class)
    void noRequestAndNoCopyIsLostWhateverAScalerDoes(Storage storage) {
        Random random = new Random(7);
        for (int zones = 1; zones <= 3; zones++) {
            Trace trace = Runs.rough(random, 300);
            Model tier = Runs.model(
                    TierShape.DEFAULT.withStorage(storage).withZones(zones).withCopies(60), 12);
            double[] asked = {0};

            Score score = Backtest.run(tier, trace, Runs.restless(random, 8), row -> {
                asked[0] += row.demand() / Runs.RATE * Trace.STEP_MILLIS / NODE.taskMillis();
                return true;
            });

            Requests requests = tier.requests();
            assertThat(requests.completed() + requests.waiting() + requests.dropped())
                    .isCloseTo(asked[0], within(0.01));
            assertThat(score.dropped()).isPositive().isLessThan(score.rejected());
            assertThat(score.rejectedShare()).isBetween(0.0, 1.0);
            pass(tier, 1000, 0);
            assertThat(tier.requests().sent())
                    .isCloseTo(tier.requests().completed() + tier.requests().rejected(), within(0.01));
            assertThat(nodes(tier, 0).stream()
                            .mapToInt(node -> node.vitals().shards())
                            .sum())
                    .isEqualTo(60);
        }
    }
}
