package dev.ballast.placement.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.placement.Cluster;
import dev.ballast.placement.model.Layout;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Relocation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case asks to move {@code logs[0]} from {@code a} to {@code b}. */
class RulesTest {
    private static final Relocation MOVE = new Relocation("logs", 0, "a", "b");

    @Test
    void aNodeHoldsOneCopyOfAShard() {
        assertThat(refusal(Cluster.of("a", "b").shard("logs", 0, 0, "a", "b")))
                .contains("b already holds a copy of this shard");
    }

    @Test
    void aNodeStillHoldsACopyThatIsOnItsWayOut() {
        Cluster cluster =
                logs(Cluster.of("a", "b", "c")).copy(new Copy("logs", 0, false, "b", 0, 0, 0, false, "c", null, null));

        assertThat(refusal(cluster)).contains("b already holds a copy of this shard");
    }

    @Test
    void aHostHoldsOneCopyOnlyIfTheClusterSaysSo() {
        Cluster cluster = Cluster.of("a")
                .node(described("b", "data", null))
                .node(described("c", "data", null))
                .shard("logs", 0, 0, "a", "c");

        assertThat(refusal(cluster)).isEmpty();
        assertThat(refusal(cluster.set("same_shard.host", "true")))
                .contains("the host of b already holds a copy of this shard");
    }

    @Test
    void aZoneHoldsItsPartOfTheCopiesAndForcedZonesCount() {
        Cluster cluster = Cluster.zoned("a", "a2", "b", "b2").shard("logs", 0, 0, "a", "a2", "b2");

        assertThat(refusal(cluster)).isEmpty();
        assertThat(refusal(cluster.set("awareness.force.zone.values", "[\"a\", \"b\", \"c\"]")))
                .contains("zone b already holds 1 of this shard's copies, and awareness allows 1");
    }

    @Test
    void aNodeWithoutTheAwarenessAttributeTakesNothing() {
        assertThat(refusal(logs(Cluster.zoned("a").node("b", Map.of()))))
                .contains("b lacks the awareness attribute zone");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        require.rack  | r1           | true
        require.rack  | r1,r2        | false
        require.size  | big          | false
        require._ip   | 10.*,9.9.9.9 | true
        include.rack  | r2, r1       | true
        include.rack  | r2           | false
        include._id   | id-b         | true
        include._tier | data_hot     | true
        exclude._name | x,b*         | false
        exclude._host | box          | false
        exclude._host | 10.0.0.1     | false
        exclude._ip   | 10.0.0.2     | true
        exclude.size  | *            | true
        exclude._name | ''           | true
        """)
    void filtersOfTheClusterAndTheIndexBothApply(String key, String value, boolean allowed) {
        Supplier<Cluster> cluster =
                () -> logs(new Cluster().node(described("a", "data", null)).node(described("b", "data", null)))
                        .stage("a", DataNode.Stage.LEAVING);

        for (Cluster filtered :
                List.of(cluster.get().set(key, value), cluster.get().index("logs", "allocation." + key, value))) {
            assertThat(refusal(filtered).orElse("allowed"))
                    .endsWith(allowed ? "allowed" : ".routing.allocation." + key + "=" + value);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        data_hot | data_content,data_hot | the index belongs on data_content nodes, and b is not one
        data     | data_content,data_hot |
        data_hot | data_warm,data_hot    |
        """)
    void anIndexBelongsOnTheFirstPreferredTierThatHasNodes(String role, String preference, String why) {
        Cluster cluster = new Cluster()
                .node(described("a", "data_hot,data_content", null))
                .node(described("b", role, null))
                .index("logs", "allocation.include._tier_preference", preference);

        assertThat(refusal(logs(cluster))).isEqualTo(Optional.ofNullable(why));
    }

    @Test
    void aCopyStaysInItsTier() {
        assertThat(refusal(logs(Cluster.of("a").node(described("b", "data_warm", null)))))
                .contains("b is not in the tier of a");
    }

    @Test
    void limitsOnCopiesANodeCountTheIndexOrTheWholeNode() {
        Supplier<Cluster> cluster =
                () -> logs(Cluster.of("a", "b")).shard("logs", 0, 0, "b").shard("other", 0, 0, "b");
        String key = "total_shards_per_node";

        assertThat(refusal(cluster.get().index("logs", "allocation." + key, "2").set(key, "3")))
                .isEmpty();
        assertThat(refusal(cluster.get().index("logs", "allocation." + key, "1")))
                .contains("b holds 1 of this index's copies, and its total_shards_per_node is 1");
        assertThat(refusal(cluster.get().set(key, "2")))
                .contains("b holds 2 copies, and the cluster's total_shards_per_node is 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        850 | 50  | disk.watermark.low     | 85%   | allowed
        851 | 1   | disk.watermark.low     | 0.85  | over its low watermark of 850 B
        850 | 51  | disk.watermark.high    | 90%   | over its high watermark of 900 B
        701 | 1   | disk.watermark.low     | 300b  | over its low watermark of 700 B
        950 | 50  | disk.threshold_enabled | false | allowed
        950 | 51  | disk.threshold_enabled | false | over its high watermark of 1000 B
        """)
    void theTargetIsUnderLowNowAndUnderHighAfterwards(long used, long size, String key, String value, String why) {
        Cluster cluster = Cluster.of("a", "b")
                .shard("logs", 0, size, "a")
                .shard("other", 0, used, "b")
                .set(key, value);

        assertThat(refusal(cluster).orElse("allowed")).endsWith(why);
    }

    @ParameterizedTest
    @CsvSource({
        "8.19.0,,,9800",
        "8.4.3,,,8500",
        "3.2.0,,,8500",
        ",,,8500",
        "8.19.0,85%,,8500",
        "8.19.0,80%,200gb,8000",
        "8.19.0,80%,500gb,9500",
        "8.19.0,,-1,8500"
    })
    void headroomCapsTheFreeSpaceAskedOfALargeDisk(String version, String low, String headroom, long limitGb) {
        Cluster cluster = new Cluster()
                .node(new DataNode("a", 1, 10_000 * Units.GB, 0, Map.of(), null, null, null, null, version, null))
                .set("disk.watermark.low", Objects.toString(low, ""))
                .set("disk.watermark.low.max_headroom", Objects.toString(headroom, ""));

        assertThat(rules(cluster).disk().lowBytes(0) / Units.GB).isCloseTo(limitGb, within(1e-6));
    }

    @Test
    void aWrittenShardNeedsRoomToDoubleWhereItIsAndOnItsPrimarysNode() {
        Copy written = Copy.of("logs", 0, true, "a", 480).withHeat(0, 1);
        Cluster replica = Cluster.of("a", "b", "c")
                .copy(Copy.of("logs", 0, true, "c", 480))
                .copy(Copy.of("logs", 0, false, "a", 100).withHeat(0, 1));

        assertThat(refusal(Cluster.of("a", "b").copy(written)).orElseThrow())
                .endsWith("take a past its flood stage of 950 B");
        assertThat(refusal(Cluster.of("a", "b").copy(written.withHeat(1, 0)))).isEmpty();
        assertThat(refusal(replica).orElseThrow()).endsWith("take c past its flood stage of 950 B");
    }

    @Test
    void nothingMovesToANodeOlderThanItsOwnOrItsPrimarys() {
        Supplier<Cluster> cluster = () -> new Cluster()
                .node(described("a", "data", "8.9.2"))
                .node(described("b", "data", "8.9.2"))
                .node(described("c", "data", "8.10.0-SNAPSHOT"));

        assertThat(refusal(cluster.get().shard("logs", 0, 0, "a", "c"))).isEmpty();
        assertThat(refusal(cluster.get().shard("logs", 0, 0, "c", "a")))
                .contains("b runs 8.9.2, older than 8.10.0-SNAPSHOT on c");
    }

    @ParameterizedTest
    @CsvSource({"LEAVING,b is being drained", "SHUTTING_DOWN,b is shutting down"})
    void aNodeOnItsWayOutTakesNothing(DataNode.Stage stage, String why) {
        assertThat(refusal(logs(Cluster.of("a", "b").stage("b", stage)))).contains(why);
    }

    @Test
    void aPinnedCopyMovesOnlyToFillOrToDrain() {
        Supplier<Cluster> cluster = () -> Cluster.of("a", "b").written("logs", 1, 0, "a");

        assertThat(refusal(cluster.get()).orElseThrow()).startsWith("it is pinned");
        assertThat(rules(cluster.get()).movable(0)).isFalse();
        assertThat(refusal(cluster.get().stage("b", DataNode.Stage.FILLING))).isEmpty();
        assertThat(refusal(cluster.get().stage("a", DataNode.Stage.LEAVING))).isEmpty();
        assertThat(Rules.withoutPinsAndBand(Layout.of(cluster.get().snapshot())).refusal(MOVE))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "c,,,it is already moving to c",
        ",it is being snapshotted,,it is being snapshotted",
        ",,b,it has lately left b",
        ",,c,"
    })
    void aCopyWaitsWhileItIsBusyAndDoesNotGoBack(String movingTo, String hold, String cameFrom, String why) {
        Cluster cluster = Cluster.of("a", "b", "c")
                .copy(new Copy("logs", 0, true, "a", 0, 0, 0, false, movingTo, hold, cameFrom));

        assertThat(refusal(cluster)).isEqualTo(Optional.ofNullable(why));
    }

    @Test
    void anIndexThatLifecycleManagementWorksOnIsLeftAlone() {
        assertThat(refusal(logs(Cluster.of("a", "b"))
                        .index(new IndexInfo("logs", Map.of(), false, "ILM is shrinking it"))))
                .contains("ILM is shrinking it");
    }

    @Test
    void anIndexWithItsOwnRebalanceSettingMovesOnlyForADrain() {
        Cluster cluster = logs(Cluster.of("a", "b")).index("logs", "rebalance.enable", "all");

        assertThat(refusal(cluster)).contains("its index sets index.routing.rebalance.enable=all");
        assertThat(refusal(cluster.stage("a", DataNode.Stage.LEAVING))).isEmpty();
        assertThat(refusal(logs(Cluster.of("a", "b")).index("logs", "allocation.enable", "none")))
                .contains("its index sets index.routing.allocation.enable=none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        16 | 24 | 20 |
        15 | 20 | 25 | a holds 15 copies, and should hold 15 to 25
        20 | 25 | 15 | b holds 25 copies, and should hold 15 to 25
        40 | 0  | 20 |
        1  | 1  | 1  |
        """)
    void countsStayInTheBandOrMoveTowardsIt(int a, int b, int c, String why) {
        Cluster cluster = Cluster.of("a", "b", "c")
                .shards(a, "logs", 0, 0, "a")
                .shards(b, "x", 0, 0, "b")
                .shards(c, "y", 0, 0, "c");

        assertThat(refusal(cluster)).isEqualTo(Optional.ofNullable(why));
        assertThat(Rules.withoutPinsAndBand(Layout.of(cluster.snapshot())).refusal(MOVE))
                .isEmpty();
    }

    @Test
    void aMoveWhoseCopyOrTargetIsGoneIsRefused() {
        assertThat(refusal(Cluster.of("a", "b"))).contains("a does not hold this shard");
        assertThat(refusal(logs(Cluster.of("a")))).contains("b is not in the cluster");
    }

    @ParameterizedTest
    @CsvSource({
        "disk.watermark.high,most",
        "disk.watermark.low,120%",
        "disk.watermark.low,NaN",
        "total_shards_per_node,few"
    })
    void anImpossibleSettingIsNamed(String key, String value) {
        assertThatThrownBy(() -> rules(Cluster.of("a").set(key, value)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("cluster.routing.allocation." + key + " cannot be \"" + value + "\"");
    }

    private static Cluster logs(Cluster cluster) {
        return cluster.shard("logs", 0, 0, "a");
    }

    private static DataNode described(String name, String roles, String version) {
        return new DataNode(
                name,
                1,
                1000,
                0,
                Map.of("rack", "r1"),
                List.of(roles.split(",")),
                "id-" + name,
                "10.0.0.1",
                "box",
                version,
                null);
    }

    private static Rules rules(Cluster cluster) {
        return Rules.of(Layout.of(cluster.snapshot()));
    }

    private static Optional<String> refusal(Cluster cluster) {
        return rules(cluster).refusal(MOVE);
    }
}
