package dev.ballast.state.signal;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.JobSample;
import java.util.List;

/**
 * The smoothed state of one job. The averages start again at each restart.
 *
 * @param growth of the backlog, in records a second
 * @param vertexBusy in the order of the last sample's vertices
 */
public record JobSignals(
        JobSample last,
        Ewma throughput,
        Ewma growth,
        Ewma cpu,
        Ewma busy,
        List<Ewma> vertexBusy,
        Marks marks,
        Cadence cadence) {
    /** The last two intervals between samples. One long one is an outage, and two are the way that they come. */
    public record Cadence(long lastMillis, long usualMillis) {
        public static final Cadence UNKNOWN = new Cadence(0, 0);

        public Cadence after(long millis) {
            return new Cadence(millis, lastMillis == 0 ? millis : Math.min(millis, lastMillis));
        }
    }

    /**
     * When things were last seen to happen. A time is 0 if it never did.
     *
     * @param sizeSince when the present size was first seen
     * @param deployedAt when the job's id changed
     * @param fellAt when the backlog fell, or was first seen
     * @param emptyAt when there was no backlog, or it was first seen
     * @param stillSince since when records have waited with none read
     */
    public record Marks(
            long sizeSince, long deployedAt, long restartedAt, long fellAt, long emptyAt, long stillSince) {}

    /** A job that reads in bursts stands still for less than this. */
    private static final long STALL_MILLIS = 10 * Units.SECOND;

    public boolean stalled() {
        return stalledUntil(last.time());
    }

    /** Whether it is stalled if it goes on as in its last sample until then. */
    public boolean stalledUntil(long time) {
        return last.standingStill() && (throughput.mean() == 0 || time - marks.stillSince() >= STALL_MILLIS);
    }
}
