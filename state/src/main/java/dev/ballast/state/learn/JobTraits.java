package dev.ballast.state.learn;

import org.jspecify.annotations.Nullable;

/** What a job can do, and what it costs to rescale it. */
public record JobTraits(Pressure pressure, Capacity capacity, Restart restart, Sight sight) {

    /**
     * What the backlog has shown of how hard the job works. A time is 0 if it never happened.
     *
     * @param behindSince since when the backlog has been more than a healthy job keeps
     * @param backlogThen what it was then
     * @param fullAt when the job last did all that it could
     * @param ceiling its load at such times, which skew or waiting keeps under 1
     */
    public record Pressure(long behindSince, double backlogThen, long fullAt, double ceiling) {
        public static final Pressure UNKNOWN = new Pressure(0, 0, 0, 1);
    }

    /**
     * Whether the backlog is seen promptly. A time is 0 if it never happened.
     *
     * @param backlog at the last tick
     * @param doubtedSince since when it has been missing, or has stood still when it should have moved
     * @param slowAt when that last went on for so long that the figure must be a slow one
     */
    public record Sight(@Nullable Double backlog, long doubtedSince, long slowAt) {
        public static final Sight CLEAR = new Sight(null, 0, 0);
    }

    /**
     * Capacity, which goes with a power of the size.
     *
     * @param rate records a second at a load of 1, or 0 where that is not known
     * @param workers the size that does it
     * @param before the last rate that was measured under a telling load, to compare the next size's with
     * @param spread the sum of the squared logarithms of the steps in size that were compared
     * @param gain the sum of those logarithms times the ones of the steps in rate
     */
    public record Capacity(
            double rate, int workers, @Nullable Point before, double spread, double gain) {
        public static final Capacity UNKNOWN = new Capacity(0, 0, null, 0, 0);
    }

    /** The rate of one size. */
    public record Point(int workers, double rate) {}

    /**
     * The course of a rescale.
     *
     * @param startMillis from the decision to grow until the job stops
     * @param pauseMillis the delay that the stop adds
     * @param seen how many rescales these rest on
     * @param watched the one that is being measured
     */
    public record Restart(
            double startMillis,
            double pauseMillis,
            int seen,
            @Nullable Watched watched) {}

    /**
     * A rescale so far.
     *
     * @param stoppedAt when the job was first seen to read nothing, or 0
     * @param delayBefore the delay then, in milliseconds
     */
    public record Watched(long since, boolean grows, long stoppedAt, long stoppedMillis, double delayBefore) {}

    JobTraits withoutDoubts() {
        return new JobTraits(Pressure.UNKNOWN, capacity, restart, Sight.CLEAR);
    }
}
