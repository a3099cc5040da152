package dev.ballast.sources.flink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.clients.kafka.ConsumerGroups;
import dev.ballast.state.sample.Hotspot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two partitions that each get 100 records a second, polled every 5 s, with a checkpoint each minute. */
class GroupLagTest {
    private final GroupLag lag = new GroupLag();

    private List<Backlog> watch(LongUnaryOperator secondPartitionAt, int commitDelaySeconds) {
        List<Backlog> seen = new ArrayList<>();
        for (long second = 1003; second < 1400; second += 5) {
            long committedAt = (second - commitDelaySeconds) / 60 * 60;
            ConsumerGroups.Offsets offsets = new ConsumerGroups.Offsets(
                    Map.of("in-0", 100 * committedAt, "in-1", secondPartitionAt.applyAsLong(committedAt)),
                    new TreeMap<>(Map.of("in-0", 100 * second, "in-1", 100 * second)));
            lag.advance(offsets, 1000 * second, 1000 * (second % 60)).ifPresent(seen::add);
        }
        return seen;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void aJobThatKeepsUpHasNoBacklogBetweenCheckpoints(int commitDelaySeconds) {
        assertThat(watch(second -> 100 * second, commitDelaySeconds))
                .isNotEmpty()
                .extracting(Backlog::records)
                .containsOnly(0.0);
    }

    @Test
    void aStuckPartitionIsNamedAndItsGrowthMeasured() {
        List<Backlog> seen = watch(second -> 100_000, 0);

        assertThat(seen.getLast()).isEqualTo(new Backlog(37_800, 100.0, new Hotspot("partition in-1", 37_800)));
    }

    @Test
    void theLagOfAJobWhoseCheckpointsHaveStoppedIsNotKnown() {
        watch(second -> 100 * second, 0);
        ConsumerGroups.Offsets stuck = new ConsumerGroups.Offsets(
                Map.of("in-0", 138_000L, "in-1", 138_000L), new TreeMap<>(Map.of("in-0", 900_000L, "in-1", 900_000L)));

        assertThat(lag.advance(stuck, 1_440_000, 60_000L)).isPresent();
        assertThat(lag.advance(stuck, 1_560_000, 180_000L)).isEmpty();
    }
}
