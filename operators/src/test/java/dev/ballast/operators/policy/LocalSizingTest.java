package dev.ballast.operators.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.EachPolicy;
import dev.ballast.operators.FakeNode;
import dev.ballast.operators.Scene;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ShardHealth;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@EachPolicy
class LocalSizingTest {
    private final Scene scene = Scene.local(6, 3, Map.of());

    private static Consumer<FakeNode> overloaded(double cores) {
        return node -> {
            node.active = 8;
            node.queue = (cores - 8) * 150;
        };
    }

    @Test
    void growsByWholeZonesAndKeepsTheNodeSize() {
        scene.each(overloaded(8.5)).seconds(3);

        assertThat(scene.last()).extracting("to", "reason").containsExactly(new Size(9, 16), Reason.INGEST_LOAD);
    }

    @Test
    void aLoneIdleNodeIsToldWhatItWouldTakeToSurviveALoss() {
        Scene lone = Scene.local(1, 1, Map.of()).each(node -> node.active = 0);
        lone.mostCopies = 1;
        lone.seconds(20);

        assertThat(lone.last().reason()).isEqualTo(Reason.RIGHT_SIZE);
        assertThat(lone.last().explanation())
                .startsWith("Ingest load is 0")
                .contains("after losing a node. That takes 2 x 16 GB");
    }

    @Test
    void stopsAtTheLargestEvenCountUnderTheMaximum() {
        Scene limited = Scene.local(6, 3, Map.of("max_nodes", 11)).each(overloaded(30));
        limited.seconds(3);

        assertThat(limited.last().to().nodes()).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({"6, HOLD, 6", "10, SCALE_UP, 9"})
    void neverGrowsForIngestPastTheCopiesBeingWritten(int copies, Move move, int nodes) {
        scene.writtenCopies = copies;
        scene.each(overloaded(16)).seconds(3);

        assertThat(scene.last()).extracting("action", "to.nodes").containsExactly(move, nodes);
        assertThat(scene.last().explanation()).contains("6 primaries", "roll over");
    }

    @Test
    void waitsForPendingNodesAndForShardsToReachThem() {
        scene.seconds(10);
        scene.resize(9);
        scene.each(overloaded(20)).nodes.subList(6, 9).forEach(node -> node.silent = true);
        scene.minutes(5);
        assertThat(scene.last().explanation()).contains("waiting for es-6, es-7, es-8 to join");

        scene.moving = 4;
        scene.each(node -> node.silent = false).minutes(3);
        assertThat(scene.last().explanation()).contains("waiting for 4 shards");
        assertThat(scene.changes()).isEmpty();

        scene.moving = 0;
        scene.seconds(10);
        assertThat(scene.changes()).extracting(Decision::action).containsExactly(Move.SCALE_UP);
    }

    @Test
    void growsForDiskWhateverIsBeingWritten() {
        scene.writtenCopies = 0;
        scene.each(node -> node.shardGb = 810).seconds(3);

        assertThat(scene.last()).extracting("to.nodes", "reason").containsExactly(9, Reason.DISK);
    }

    @Test
    void doesNotGrowForADiskThatSomethingElseHasFilled() {
        scene.each(node -> node.otherDiskGb = 850).seconds(3);

        assertThat(scene.last()).extracting("action", "reason").containsExactly(Move.HOLD, Reason.DISK);
    }

    @Test
    void shrinksOneNodeAZoneAtATime() {
        Scene large = Scene.local(12, 3, Map.of());
        large.minutes(16);

        assertThat(large.changes()).extracting(Decision::to).containsExactly(new Size(9, 16));
    }

    @Test
    void bareSamplesNeverShrinkIt() {
        scene.bare = true;
        scene.minutes(20);

        assertThat(scene.last().explanation()).contains("without the disk, CPU and heap of es-0");
        assertThat(scene.changes()).isEmpty();
    }

    static Stream<Arguments> whatWouldNotFitOnTwoNodes() {
        return Stream.of(
                unfit("Ingest load is", scene -> scene.each(node -> node.active = 2.5)),
                unfit("cores of CPU", scene -> scene.each(node -> node.cpuCores = 2)),
                unfit("of heap is live", scene -> scene.each(node -> node.oldHeapGb = 3)),
                unfit("Indices need", scene -> scene.shards = 2000),
                unfit("Shards take", scene -> scene.each(node -> node.shardGb = 250)),
                unfit("3 copies", scene -> scene.mostCopies = 3),
                unfit("shards per node", scene -> scene.nodesForShardLimits = 3));
    }

    private static Arguments unfit(String words, Consumer<Scene> change) {
        return Arguments.of(words, change);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("whatWouldNotFitOnTwoNodes")
    void keepsWhatItNeedsAfterLosingAZone(String words, Consumer<Scene> change) {
        change.accept(scene);
        scene.seconds(30);

        assertThat(scene.last().reason()).isEqualTo(Reason.RIGHT_SIZE);
        assertThat(scene.last().explanation()).contains(words, "after losing a zone");
    }

    static Stream<Arguments> whatForbidsRemovingANodeNow() {
        return Stream.of(
                veto(Reason.NOT_GREEN, scene -> scene.health = new ShardHealth(ShardHealth.Status.YELLOW, true)),
                veto(Reason.UNSETTLED, scene -> scene.health = new ShardHealth(ShardHealth.Status.GREEN, false)),
                veto(Reason.UNSETTLED, scene -> scene.moving = 1),
                // opensearch-k8s-operator 1590: scale-in during a rolling restart.
                veto(Reason.UNSETTLED, scene -> scene.rolledOut = false),
                veto(Reason.UNSETTLED, scene -> scene.excludedByOthers.add("es-1")),
                veto(Reason.MASTER_ELIGIBLE, scene -> scene.nodes.get(5).master = true),
                veto(Reason.UNEVEN_ZONES, scene -> {
                    scene.nodes.get(2).zone = "zone-0";
                    scene.nodes.get(4).zone = "zone-0";
                }));
    }

    private static Arguments veto(Reason reason, Consumer<Scene> change) {
        return Arguments.of(reason, change);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("whatForbidsRemovingANodeNow")
    void shrinksOnlyWhenGreenAndSettled(Reason reason, Consumer<Scene> change) {
        change.accept(scene);
        scene.minutes(16);

        assertThat(scene.last().reason()).isEqualTo(reason);
        assertThat(scene.changes()).isEmpty();
    }

    @Test
    void withoutKubernetesItTakesTheEmptiestDataNodeOfEachZone() {
        Scene machines = Scene.local(6, 3, Scene.ACTING);
        machines.kubernetes = false;
        machines.nodes.get(0).shardGb = 1;
        machines.nodes.get(4).master = true;

        assertThat(machines.nextAction().nodes()).containsExactly("es-0", "es-1", "es-5");
    }

    @Test
    void aHeapThatNoNumberOfNodesWouldRelieveIsSaidToBe() {
        Scene crowded = Scene.local(3, 1, Map.of("max_heap", 0.1));
        crowded.indices = 5000;
        crowded.seconds(15);

        assertThat(crowded.last().explanation())
                .contains("No number of these nodes")
                .doesNotContain("2002");
    }

    @Test
    void aDrainLongerThanTheGateWaitsForAWholeQuietDay() {
        Scene heavy = Scene.local(3, 1, Map.of()).each(node -> node.shardGb = 100);
        heavy.mostCopies = 1;
        heavy.minutes(30);
        heavy.each(node -> node.active = 4).minutes(1);
        heavy.each(node -> node.active = 0.5).minutes(50);
        assertThat(heavy.last().reason()).isEqualTo(Reason.SLOW_DRAIN);

        for (int halfHour = 0; halfHour < 49; halfHour++) {
            heavy.minutes(16);
            heavy.time += 14 * Units.MINUTE;
        }

        assertThat(heavy.changes().get(0).time() - Scene.START)
                .isBetween(Units.DAY + 31 * Units.MINUTE, Units.DAY + 70 * Units.MINUTE);
    }

    @ParameterizedTest
    @CsvSource({"0 0 0 0 1 2, 5", "0 1 2 0 1 2 0 1 0 1, 9"})
    void unevenZonesAreEvenedOneNodeAZoneAtATime(String zones, int nodes) {
        List<String> names = List.of(zones.split(" "));
        Scene uneven = Scene.local(names.size(), 3, Map.of());
        uneven.kubernetes = false;
        uneven.each(node -> node.zone = names.get(uneven.nodes.indexOf(node))).minutes(16);

        assertThat(uneven.changes()).extracting("to.nodes").containsExactly(nodes);
    }

    @Test
    void remembersTheWrittenCopiesWhileTheClusterIsTooBusyToListThem() {
        scene.writtenCopies = 6;
        scene.seconds(5);
        scene.bare = true;
        scene.each(overloaded(30)).seconds(20);

        assertThat(scene.last().reason()).isEqualTo(Reason.TOO_FEW_SHARDS);
    }

    @Test
    void oneSmallNodeDoesNotMakeAMixedTierGrow() {
        scene.each(node -> node.active = 5).nodes.get(0).threads = 1;
        scene.nodes.get(0).active = 1;
        scene.seconds(30);

        assertThat(scene.changes()).isEmpty();
    }

    @Test
    void aQueueOnOneNodeAmongIdleOnesIsNoGroundToGrow() {
        overloaded(70).accept(scene.nodes.get(4));
        scene.seconds(30);

        assertThat(scene.last().reason()).isEqualTo(Reason.HOT_NODE);
        assertThat(scene.last().explanation()).contains("the queue is on es-4");
    }
}
