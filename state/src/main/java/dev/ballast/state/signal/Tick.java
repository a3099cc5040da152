package dev.ballast.state.signal;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.Envelope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One evaluation's input.
 *
 * @param tier for a job or a cluster's shards, this holds only the collector's last fault and a job's link
 * @param feedback what has come back from the controller's own output since the previous tick, in order of arrival
 */
public record Tick(
        String target,
        long time,
        TierSignals tier,
        @Nullable JobSignals job,
        @Nullable ShardSignals shards,
        List<Envelope> feedback,
        Kind kind) {

    /** Why the tick was made. */
    public enum Kind {
        DUE,
        /** Samples have stopped. */
        SILENT,
        /** They stopped so long ago that the target is forgotten. */
        EXPIRED
    }

    public static final long INTERVAL_MILLIS = 5 * Units.SECOND;
}
