package dev.ballast.operators.job;

import dev.ballast.operators.adaptive.Averages;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.JobTraits;
import dev.ballast.state.signal.Tick;

/** Learns what a rescale costs from those that it sees, whoever made them. */
final class Restarts {
    /** Cautious guesses, which the first rescales replace. */
    static final JobTraits.Restart UNKNOWN = new JobTraits.Restart(Units.MINUTE, 45.0 * Units.SECOND, 0, null);

    /** A stop that begins later than this after a change of size has another cause. */
    private static final long WATCH_MILLIS = 10 * Units.MINUTE;

    private static final double LEAST_SHARE = 0.2;

    /** One slow start, or an outage in mid-rescale, counts for no more than this multiple of the usual. */
    private static final double MOST_SURPRISE = 3;

    private Restarts() {}

    /** The capacity is that of the last tick, and tells growth from a shrink. */
    static JobTraits.Restart advance(
            JobTraits.Restart before, Job job, JobTraits.Capacity capacity, boolean reading, double delayMillis) {
        long sizeSince = job.signals().marks().sizeSince();
        JobTraits.Watched watched = before.watched();
        boolean resized = job.time() - sizeSince < Tick.INTERVAL_MILLIS && job.restartedAt() >= sizeSince;
        if (resized && capacity.workers() != 0) {
            watched = new JobTraits.Watched(sizeSince, job.size().count() > capacity.workers(), 0, 0, delayMillis);
        }
        if (watched == null) {
            return before;
        }
        if (!reading) {
            return watching(before, watched, job.time(), Tick.INTERVAL_MILLIS, delayMillis);
        }
        // Bare samples give the new size at once, while the job may still be waiting for its workers.
        boolean over = job.arrived()
                && (watched.stoppedAt() != 0 || !watched.grows() || job.sample().run() != null);
        if (over || job.time() - watched.since() > WATCH_MILLIS) {
            return taught(before, watched, job, delayMillis);
        }
        return watching(before, watched, 0, 0, delayMillis);
    }

    private static JobTraits.Restart watching(
            JobTraits.Restart before, JobTraits.Watched was, long stoppedAt, long stoppedMillis, double delayMillis) {
        boolean first = was.stoppedAt() == 0;
        return new JobTraits.Restart(
                before.startMillis(),
                before.pauseMillis(),
                before.seen(),
                new JobTraits.Watched(
                        was.since(),
                        was.grows(),
                        first ? stoppedAt : was.stoppedAt(),
                        was.stoppedMillis() + stoppedMillis,
                        first && stoppedAt == 0 ? delayMillis : was.delayBefore()));
    }

    /**
     * A job that goes back to a checkpoint loses more than the time that it stood still, which shows in its backlog.
     * Around a growth the backlog rises anyway, so only a shrink's counts. A stop that no sample saw fell between two.
     */
    private static JobTraits.Restart taught(
            JobTraits.Restart before, JobTraits.Watched watched, Job job, double delayMillis) {
        boolean seen = watched.stoppedAt() != 0;
        double between =
                (double) Math.max(Tick.INTERVAL_MILLIS, job.signals().cadence().usualMillis());
        double stopped = seen ? (double) watched.stoppedMillis() : Math.min(before.pauseMillis(), between);
        double share = Math.max(LEAST_SHARE, 1.0 / (before.seen() + 1));
        double pause = Math.max(stopped, watched.grows() ? 0 : delayMillis - watched.delayBefore());
        return new JobTraits.Restart(
                watched.grows() && seen
                        ? towards(before.startMillis(), (double) (watched.stoppedAt() - watched.since()), share)
                        : before.startMillis(),
                towards(before.pauseMillis(), pause, share),
                Math.min(before.seen() + 1, (int) (1 / LEAST_SHARE)),
                null);
    }

    private static double towards(double usual, double seen, double share) {
        return Averages.towards(usual, Math.min(seen, MOST_SURPRISE * usual + Tick.INTERVAL_MILLIS), share);
    }
}
