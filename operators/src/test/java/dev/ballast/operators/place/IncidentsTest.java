package dev.ballast.operators.place;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ShardStatus;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Numbers are Elasticsearch issues. */
class IncidentsTest {
    private static final String TODAY = "logs-2027.01.04";
    private static final String TOMORROW = "logs-2027.01.05";

    /** Five nodes, each writing one shard of today's index. */
    private static ShardScene writing(Map<String, Object> placement) {
        ShardScene scene = ShardScene.skewed(5, 20, true, placement);
        scene.cluster.copies.forEach(copy -> copy.search = 0.05);
        for (FakeCluster.Shard copy : scene.cluster.create(TODAY, 5, 0, 0)) {
            copy.write = 1;
            copy.bytes = Units.GB;
        }
        scene.minutes(70);
        return scene;
    }

    private static void untilMidnight(ShardScene scene) {
        scene.surveyMinutes = 6;
        scene.minutes((int) ((Units.DAY - scene.cluster.time % Units.DAY) / Units.MINUTE));
        scene.surveyMinutes = 1;
    }

    private static void writeTomorrow(ShardScene scene) {
        scene.cluster.of(TODAY).forEach(copy -> copy.write = 0);
        scene.cluster.of(TOMORROW).forEach(copy -> copy.write = 1);
    }

    @Test
    void issue45851AllPrimariesOfANewDayOnOneNodeAreSpreadWhileSmall() {
        ShardScene scene = writing(Map.of());
        untilMidnight(scene);
        scene.cluster.create(TOMORROW, 5, 0, scene.cluster.time).forEach(copy -> copy.settleOn("n2"));
        writeTomorrow(scene);

        assertThat(scene.minutes(10)).hasSize(4).allMatch(move -> move.index().equals(TOMORROW));
        assertThat(scene.cluster.of(TOMORROW)).extracting(copy -> copy.node).doesNotHaveDuplicates();
        assertThat(scene.minutes(120)).isEmpty();
    }

    @Test
    void issue45851AnIndexCreatedEarlyIsSpreadBeforeItsFirstWrite() {
        ShardScene scene = ShardScene.even(5, 20, Map.of("create_ahead", Map.of("indices", "logs-*")));
        scene.creator = index ->
                scene.cluster.create(index.name(), 5, 0, scene.cluster.time).forEach(copy -> copy.settleOn("n2"));
        for (String name : List.of(TODAY, "other-2027.01.04")) {
            for (FakeCluster.Shard copy : scene.cluster.create(name, 5, 0, 0)) {
                copy.write = 1;
                copy.bytes = Units.GB;
            }
        }
        scene.minutes(60);

        assertThat(scene.cluster.indices).containsOnlyKeys("old", TODAY, "other-2027.01.04", TOMORROW);
        assertThat(scene.cluster.of(TOMORROW)).extracting(copy -> copy.node).doesNotHaveDuplicates();
        assertThat(scene.moves).hasSize(4);
    }

    @Test
    void pullRequest90118NewNodesDoNotKeepAllOfANewIndex() {
        ShardScene scene = writing(Map.of());
        untilMidnight(scene);
        scene.cluster.addNode("new", 1024 * Units.GB, "new");
        assertThat(scene.cluster.create(TOMORROW, 5, 0, scene.cluster.time)).allMatch(copy -> copy.node.equals("new"));
        writeTomorrow(scene);
        scene.minutes(10);

        assertThat(scene.cluster.of(TOMORROW)).extracting(copy -> copy.node).doesNotHaveDuplicates();
    }

    @Test
    void theFirstNoisyReadingsOfAnEvenNewIndexMoveNothing() {
        ShardScene scene = ShardScene.even(3, 12, Map.of());
        scene.cluster
                .create(TODAY, 12, 0, scene.cluster.time)
                .forEach(copy -> copy.write = copy.node.equals("n0") ? 1.5 : 1);

        assertThat(scene.minutes(10)).noneMatch(move -> move.index().equals(TODAY));
    }

    @Test
    void aNodeAddedForIngestTakesItsShareOfTheWrites() {
        ShardScene scene = ShardScene.even(3, 12, Map.of());
        scene.cluster.create(TODAY, 12, 0, 0).forEach(copy -> copy.write = 1);
        assertThat(scene.minutes(60)).isEmpty();
        scene.cluster.addNode("new", 1024 * Units.GB, "new");
        scene.minutes(60);

        assertThat(scene.cluster.peak(copy -> copy.write)).isEqualTo(1);
        assertThat(scene.cluster.heatPeak()).isLessThanOrEqualTo(1.10);
        assertThat(scene.moves).allMatch(move -> move.to().equals("new"));
    }

    @Test
    void issues8851And11107NoCopyGoesBackOrOnWithinTheCoolDownWhileTheLoadChasesIt() {
        ShardScene scene = ShardScene.skewed(2, 24, true, Map.of());
        scene.surveyMinutes = 2;
        for (int hour = 0; hour < 24; hour++) {
            String hot = "n" + hour % 2;
            scene.cluster.copies.forEach(copy -> copy.search = copy.node.equals(hot) ? 0.25 : 0.05);
            scene.minutes(60);
        }

        assertThat(scene.moves)
                .hasSizeGreaterThan(20)
                .allSatisfy(first -> assertThat(scene.moves)
                        .filteredOn(move ->
                                move.shard() == first.shard() && Math.abs(move.time() - first.time()) < 6 * Units.HOUR)
                        .containsExactly(first));
    }

    @Test
    void issue6141FullDisksAreRelievedOneMoveANodeAtATime() {
        ShardScene scene = ShardScene.skewed(12, 20, true, Map.of("moves_per_cluster", 4));
        for (FakeCluster.Shard copy : scene.cluster.copies) {
            copy.search = 0;
            copy.bytes = (copy.number % 12 < 6 ? 47 : 20) * Units.GB;
        }
        int most = 0;
        for (int minute = 0; minute < 6 * 60; minute++) {
            scene.minutes(1);
            List<FakeCluster.Shard> moving = scene.cluster.moving();
            assertThat(moving.stream().flatMap(copy -> Stream.of(copy.node, copy.movingTo)))
                    .doesNotHaveDuplicates();
            most = Math.max(most, moving.size());
        }

        assertThat(most).isEqualTo(4);
        assertThat(scene.cluster.peak(copy -> copy.bytes)).isLessThanOrEqualTo(1.10);
    }

    @Test
    void issue46040MovesBeginOnlyAtNight() {
        ShardScene scene = ShardScene.skewed(4, 12, true, Map.of("hours", "22:00-06:00", "time_zone", "Asia/Tokyo"));
        long night = Instant.parse("2027-01-04T13:00:00Z").toEpochMilli();

        assertThat(scene.minutes(240)).isNotEmpty().allMatch(move -> move.time() >= night);
        assertThat(scene.reasons()).contains(Reason.OFF_HOURS);
    }

    @Test
    void issue66758NothingCompetesWithTheRecoveryOfAReplica() {
        ShardScene scene = ShardScene.skewed(4, 12, true, Map.of());
        scene.cluster.balancer = ShardStatus.Balancer.BALLAST;
        scene.cluster.create("replicated", 1, 1, 0).get(1).settleOn(null);
        assertThat(scene.minutes(120)).isEmpty();
        assertThat(scene.last.reason()).isEqualTo(Reason.NOT_GREEN);

        scene.cluster.assign();

        assertThat(scene.minutes(5)).isNotEmpty();
    }
}
