package dev.ballast.operators.job;

import dev.ballast.state.config.Units;
import dev.ballast.state.learn.JobTraits;

/**
 * Finds out whether a job's backlog is seen promptly enough to run it near full. A consumer group's is not: it is as old
 * as a checkpoint, and is missing for two of them after a restart.
 */
final class Sights {
    private static final long PATIENCE_MILLIS = Units.MINUTE;
    private static final long MEMORY_MILLIS = 7 * Units.DAY;

    private static final double SATURATED = 0.999;
    private static final long SATURATED_MILLIS = 3 * Units.MINUTE;

    private Sights() {}

    /** A figure that goes missing at any other time than a restart is a fault that passes, and says nothing of its kind. */
    static JobTraits.Sight advance(JobTraits.Sight before, Job job, JobSettings settings, boolean reading) {
        Double backlog = job.sample().backlog();
        boolean still = backlog != null && backlog.equals(before.backlog());
        boolean stuck = still && !job.caughtUp(settings);
        if (!reading || !(backlog == null || stuck || (still && job.provenLoad() >= SATURATED))) {
            return new JobTraits.Sight(backlog, 0, before.slowAt());
        }
        long since = before.doubtedSince() == 0 ? job.time() : before.doubtedSince();
        boolean slow = job.sample().time() - since > PATIENCE_MILLIS
                && (stuck || (backlog == null && since - job.restartedAt() < PATIENCE_MILLIS));
        return new JobTraits.Sight(backlog, since, slow ? job.time() : before.slowAt());
    }

    /** A job that is saturated for minutes with no backlog to show for it is doubted too, for as long as that lasts. */
    static boolean slow(JobTraits.Sight sight, long time) {
        return (sight.slowAt() != 0 && time - sight.slowAt() < MEMORY_MILLIS)
                || (sight.backlog() != null
                        && sight.doubtedSince() != 0
                        && time - sight.doubtedSince() > SATURATED_MILLIS);
    }

    /** Whether the figure has only just gone, and is waited for. */
    static boolean awaited(JobTraits.Sight sight, long time) {
        return sight.backlog() == null && sight.doubtedSince() != 0 && time - sight.doubtedSince() <= PATIENCE_MILLIS;
    }
}
