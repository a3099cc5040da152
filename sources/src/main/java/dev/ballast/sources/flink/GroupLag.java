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

    private final NavigableMap<Long, long[]> ends = new TreeMap<>();
    private List<String> partitions = List.of();
    private Map<String, Long> committed = Map.of();
    private long checkpointAtLastPoll;
    private long measuredFor;
    private @Nullable Backlog backlog;

    /** Empty until the ends have been watched since before a commit. Without checkpoints, a consumer commits often. */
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
        if (then == null) {
            backlog = null;
        } else if (backlog == null || then.getKey() > measuredFor) {
            backlog = lag(then.getValue()).after(backlog, (double) (then.getKey() - measuredFor));
            measuredFor = then.getKey();
        }
        return Optional.ofNullable(backlog);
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
