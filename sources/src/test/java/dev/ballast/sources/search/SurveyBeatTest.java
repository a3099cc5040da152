package dev.ballast.sources.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.clients.search.ShardCopy;
import dev.ballast.state.config.Units;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SurveyBeatTest {
    private static final long START = Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();

    /** The seconds, of 200, at which a survey is due. Two copies trade nodes at second 70. */
    private static List<Integer> due(int others, boolean placing) {
        SurveyBeat beat = new SurveyBeat(12 * Units.MINUTE);
        List<ShardCopy> still = Collections.nCopies(others, copy(2, "c"));
        List<ShardCopy> before = Stream.concat(still.stream(), Stream.of(copy(0, "a"), copy(1, "b")))
                .toList();
        List<ShardCopy> after = Stream.concat(still.stream(), Stream.of(copy(0, "b"), copy(1, "a")))
                .toList();
        return IntStream.range(0, 200)
                .filter(second -> beat.due(second < 70 ? before : after, START + second * Units.SECOND, placing))
                .boxed()
                .toList();
    }

    private static ShardCopy copy(int shard, String node) {
        return new ShardCopy("logs", shard, true, ShardCopy.State.STARTED, node, null, null, null, null, null);
    }

    @Test
    void surveysComeFasterForAWhileAfterAMoveOnlyWhereBallastPlaces() {
        assertThat(due(0, false)).containsExactly(0, 60, 120, 180);
        assertThat(due(0, true)).containsExactly(0, 60, 70, 75, 80, 85, 90, 95, 100, 105, 110, 115, 175);
    }

    @Test
    void aLargeClusterIsNeverHurried() {
        assertThat(due(49_998, true)).containsExactly(0, 120);
    }
}
