package dev.ballast.sources.flink;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.flink.Metrics.Spread;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.VertexLoad;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One reading of a vertex's counters. Times are means over its subtasks.
 *
 * @param busyMs NaN for a source of Flink's old kind
 * @param busyGauge Flink's own share of busy time in the last minute, in thousandths
 * @param readAt when the collector first saw these values
 */
record Counters(double records, double busyMs, double idleMs, double backPressuredMs, Spread busyGauge, long readAt) {
    static final String RECORDS = "numRecordsIn";

    private static final String BUSY = "accumulateBusyTimeMs";
    private static final String IDLE = "accumulateIdleTimeMs";
    private static final String BACK_PRESSURED = "accumulateBackPressuredTimeMs";
    private static final String GAUGE = "busyTimeMsPerSecond";

    static final List<String> NAMES = List.of(RECORDS, BUSY, IDLE, BACK_PRESSURED, GAUGE);

    /** Counters that have not moved for this long are not stale: nothing has happened. */
    private static final long QUIET_MILLIS = 25 * Units.SECOND;

    /** Empty unless every subtask is in the figures. */
    static Optional<Counters> of(Map<String, Spread> values, double records, int parallelism, long time) {
        List<Spread> times = Stream.of(BUSY, IDLE, BACK_PRESSURED)
                .map(name -> requireNonNull(values.get(name)))
                .toList();
        boolean whole = times.stream()
                .allMatch(part -> !(part.mean() > 0) || Math.round(part.sum() / part.mean()) == parallelism);
        return Optional.of(new Counters(
                        records,
                        times.get(0).mean(),
                        times.get(1).mean(),
                        times.get(2).mean(),
                        requireNonNull(values.get(GAUGE)),
                        time))
                .filter(counters -> whole && Double.isFinite(records + counters.idleMs + counters.backPressuredMs));
    }

    /**
     * The time between two readings, or 0 if this one is no newer. The JobManager serves values of up to 10 s ago and
     * does not date them, but the three times add up to how long the subtasks had run.
     */
    double millisSince(Counters earlier) {
        if (timed()) {
            return runMillis() - earlier.runMillis();
        }
        boolean moved = records != earlier.records || backPressuredMs != earlier.backPressuredMs;
        return moved || readAt - earlier.readAt >= QUIET_MILLIS ? (double) (readAt - earlier.readAt) : 0;
    }

    boolean restartedSince(Counters earlier) {
        return records < earlier.records || millisSince(earlier) < -Units.SECOND;
    }

    VertexLoad loadSince(Counters earlier) {
        double elapsed = millisSince(earlier);
        double rate = (records - earlier.records) * Units.SECOND / elapsed;
        double backPressured = share((backPressuredMs - earlier.backPressuredMs) / elapsed);
        if (!timed() || !Double.isFinite(busyGauge.sum())) {
            return VertexLoad.of(rate, null, null, backPressured);
        }
        // Flink books a long wait up to 5 s late, and counts it as busy until then. The gauge is slow, but right.
        double counted = share((busyMs - earlier.busyMs) / elapsed);
        double busy = counted < 0.5 ? Math.min(counted, busyGauge.mean() / Units.SECOND) : counted;
        double skew = busyGauge.mean() > 0 ? busyGauge.max() / busyGauge.mean() : 1;
        return VertexLoad.of(rate, busy, share(busy * skew), backPressured);
    }

    private boolean timed() {
        return Double.isFinite(busyMs);
    }

    private double runMillis() {
        return busyMs + idleMs + backPressuredMs;
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
