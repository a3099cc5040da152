package dev.ballast.sources.flink;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ballast.clients.flink.JobGraph;
import dev.ballast.clients.flink.Metrics;
import dev.ballast.clients.flink.Metrics.Spread;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.VertexLoad;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one vertex's counters into rates. Between two refreshes of the JobManager's copy, the last rates stand. */
final class VertexMeter {
    private static final long STALE_MILLIS = 45 * Units.SECOND;
    private static final long NAMES_MILLIS = Units.MINUTE;

    /** Under this share of work, and one record a second, a source is waiting for input. */
    private static final double IDLE = 0.1;

    private final long recordBytes;
    private @Nullable SourceMetrics source;
    private long listedAt;
    private double recordsWhenListed;
    private @Nullable Counters last;
    private @Nullable Backlog lastBacklog;
    private @Nullable Measured measured;
    private long restartedAt;

    /** A vertex's figures. Only a source has a backlog, and not every source says what it is. */
    record Measured(VertexLoad load, @Nullable Backlog backlog) {}

    VertexMeter(long recordBytes) {
        this.recordBytes = recordBytes;
    }

    /** Empty while the figures are partial, stale, or from only one reading. */
    Optional<Measured> read(Metrics metrics, JobGraph.Node node, long time) {
        if (node.finished()) {
            return Optional.of(new Measured(VertexLoad.of(0, 0.0, 0.0, 0), Backlog.NONE));
        }
        // Flink gives zeros for the subtasks that it has not heard from.
        if (!node.complete() || !take(metrics, node, time)) {
            source = null;
            last = null;
            measured = null;
        }
        return Optional.ofNullable(measured).filter(figures -> last != null && time - last.readAt() <= STALE_MILLIS);
    }

    /** When a counter was last seen to fall, or 0. That is all that shows of a restart of some subtasks. */
    long restartedAt() {
        return restartedAt;
    }

    private boolean take(Metrics metrics, JobGraph.Node node, long time) {
        Optional<SourceMetrics> names = node.reads() ? Optional.of(names(metrics, time)) : Optional.empty();
        Map<String, Spread> values = metrics.read(
                        Stream.concat(Counters.NAMES.stream(), names.stream().flatMap(SourceMetrics::wanted))
                                .distinct()
                                .toList())
                .orElse(null);
        if (values == null) {
            return false;
        }
        double records = names.map(known -> known.records(values))
                .orElse(requireNonNull(values.get(Counters.RECORDS)).sum());
        Optional<Counters> counters = Counters.of(values, records, node.vertex().parallelism(), time);
        counters.ifPresent(now -> advance(
                now,
                names.flatMap(known -> known.backlog(metrics, node.vertex(), values, recordBytes))
                        .orElse(null)));
        return counters.isPresent();
    }

    private void advance(Counters now, @Nullable Backlog backlog) {
        if (last != null && now.restartedSince(last)) {
            restartedAt = now.readAt();
            measured = null;
        } else if (last != null) {
            double elapsed = now.millisSince(last);
            if (elapsed < Units.SECOND) {
                return;
            }
            VertexLoad load = source == null ? now.loadSince(last) : source.described(now.loadSince(last));
            measured = new Measured(load, backlog == null ? unreported(load) : backlog.after(lastBacklog, elapsed));
        }
        last = now;
        lastBacklog = backlog;
    }

    /** A Kafka source has no backlog metric until its first record. An idle source has nothing waiting. */
    private @Nullable Backlog unreported(VertexLoad load) {
        boolean idle = load.rate() < 1 && load.backPressured() + requireNonNullElse(load.busy(), 1.0) < IDLE;
        return idle && source != null && !source.hasBacklog() ? Backlog.NONE : null;
    }

    /** The list is long, so it is read again only when it may have gained something. */
    private SourceMetrics names(Metrics metrics, long time) {
        double records = last == null ? 0 : last.records();
        boolean firstRecords = records > 0 && recordsWhenListed == 0;
        if (source == null || time - listedAt >= NAMES_MILLIS || (firstRecords && !source.hasBacklog())) {
            source = new SourceMetrics(metrics.names());
            listedAt = time;
            recordsWhenListed = records;
        }
        return source;
    }
}
