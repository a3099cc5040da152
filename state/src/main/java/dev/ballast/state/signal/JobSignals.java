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
        JobSample last, Ewma throughput, Ewma growth, Ewma cpu, Ewma busy, List<Ewma> vertexBusy, Marks marks) {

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
        return last.standingStill() && (throughput.mean() == 0 || last.time() - marks.stillSince() >= STALL_MILLIS);
    }
}
