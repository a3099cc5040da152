package dev.ballast.sources.flink;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ballast.clients.kafka.ConsumerGroups;
import dev.ballast.state.config.Units;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A job's backlog from its consumer group. Flink commits at each checkpoint, so the plain lag of a healthy job climbs
 * to a whole checkpoint interval. This sets the committed offsets against where the partitions ended at that time.
 */
final class GroupLag {
    private static final long HISTORY_MILLIS = 30 * Units.MINUTE;

    /** A transaction's marker takes an offset that no consumer commits past. */
    private static final int MARKER = 1;

    /** For a checkpoint that is slow to complete. */
    private static final long SLACK_MILLIS = 30 * Units.SECOND;

    private final NavigableMap<Long, long[]> ends = new TreeMap<>();
    private List<String> partitions = List.of();
    private Map<String, Long> committed = Map.of();
    private long checkpointAtLastPoll;
    private long measuredFor;
    private long intervalMillis;
    private long restartedAt;
    private @Nullable Backlog backlog;

    /** What a job did before a restart says nothing of it now. */
    void restarted(long time) {
        restartedAt = time;
        backlog = null;
    }

    /** Empty until two commits have been watched, and when they have stopped. Without checkpoints, they come often. */
    Optional<Backlog> advance(ConsumerGroups.Offsets offsets, long time, @Nullable Long checkpointAgeMs) {
        List<String> names = List.copyOf(offsets.ends().keySet());
        if (!names.equals(partitions)) {
            partitions = names;
            ends.clear();
            backlog = null;
        }
        long checkpointAt =
                checkpointAgeMs == null ? requireNonNullElse(ends.lowerKey(time), 0L) : time - checkpointAgeMs;
        ends.put(
                time,
                offsets.ends().values().stream().mapToLong(Long::longValue).toArray());
        ends.headMap(time - HISTORY_MILLIS).clear();

        // A commit follows its checkpoint, so one that has not shown yet gets until the next poll.
        long asOf = offsets.committed().equals(committed) ? checkpointAtLastPoll : checkpointAt;
        committed = offsets.committed();
        checkpointAtLastPoll = checkpointAt;

        Map.Entry<Long, long[]> then = ends.floorEntry(asOf);
        if (then == null || asOf < restartedAt) {
            backlog = null;
        } else if (backlog == null || then.getKey() > measuredFor) {
            intervalMillis = then.getKey() - measuredFor;
            backlog = lag(then.getValue()).after(backlog, (double) intervalMillis);
            measuredFor = then.getKey();
        }
        return Optional.ofNullable(backlog)
                .filter(known -> known.growth() != null && time - measuredFor <= 2 * intervalMillis + SLACK_MILLIS);
    }

    int partitions() {
        return partitions.size();
    }

    private Backlog lag(long[] endsThen) {
        Map<String, Double> lags = new HashMap<>();
        for (int i = 0; i < endsThen.length; i++) {
            long lag = endsThen[i] - requireNonNull(committed.get(partitions.get(i)));
            lags.put("partition " + partitions.get(i), lag <= MARKER ? 0.0 : lag);
        }
        return Backlog.ofParts(lags);
    }
}
