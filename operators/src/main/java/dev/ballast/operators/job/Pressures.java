package dev.ballast.operators.job;

import dev.ballast.operators.adaptive.Averages;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.JobTraits;
import dev.ballast.state.signal.Tick;

/** Reads from a job's backlog whether it does all that it can, and so learns the load at which it is full. */
final class Pressures {
    /** A backlog that outlasts this, and moves by that much of the throughput, is one that the job works on flat out. */
    private static final long PRESSED_MILLIS = Units.MINUTE;

    private static final double MOVED_SECONDS = 5;
    private static final double FULL = 0.95;
    private static final double FULL_SUBTASK = 0.9;
    private static final double LEAST_CEILING = 0.05;
    private static final double CEILING_MILLIS = 30.0 * Units.SECOND;

    /** A ceiling that is too low keeps the job too large to disprove it, so one that is not seen again lifts. */
    private static final double LIFTING_MILLIS = 12.0 * Units.HOUR;

    private Pressures() {}

    /** Without a limit of its own, something else holds the job back. */
    static JobTraits.Pressure advance(JobTraits.Pressure stored, Job job, JobSettings settings, boolean ownLimit) {
        JobTraits.Pressure before = stored;
        if (job.caughtUp(settings) || stored.behindSince() == 0 || stored.behindSince() < job.restartedAt()) {
            long since = job.caughtUp(settings) ? 0 : job.time();
            before = new JobTraits.Pressure(since, job.backlog(), stored.fullAt(), stored.ceiling());
        }
        double load = job.provenLoad();
        double ceiling = Math.max(before.ceiling(), load);
        ceiling = pressed(before, job)
                ? Averages.towards(ceiling, load, Averages.share(Tick.INTERVAL_MILLIS, CEILING_MILLIS))
                : Averages.towards(ceiling, 1, Averages.share(Tick.INTERVAL_MILLIS, LIFTING_MILLIS));
        ceiling = ownLimit ? Math.max(LEAST_CEILING, ceiling) : 1;
        boolean full =
                flatOut(before, job, settings) || job.heldBack().isPresent() || job.latestLoad() >= FULL * ceiling;
        return new JobTraits.Pressure(
                before.behindSince(), before.backlogThen(), full ? job.time() : before.fullAt(), ceiling);
    }

    /** Whether the job's throughput must be taken as all that it can do. A late job is not waited for. */
    static boolean flatOut(JobTraits.Pressure known, Job job, JobSettings settings) {
        return pressed(known, job) || job.backlogMillis() > settings.maxDelayMillis();
    }

    private static boolean pressed(JobTraits.Pressure known, Job job) {
        return known.behindSince() != 0
                && job.time() - known.behindSince() >= PRESSED_MILLIS
                && Math.abs(job.backlog() - known.backlogThen()) >= MOVED_SECONDS * job.throughput()
                && (job.vertices().isEmpty()
                        || job.vertices().stream()
                                .anyMatch(vertex -> !Job.polling(vertex) && Job.busiest(vertex) >= FULL_SUBTASK));
    }
}
