package dev.ballast.operators.backlog;

import dev.ballast.operators.adaptive.Averages;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.JobTraits;
import dev.ballast.state.signal.Tick;

/** Learns what a job's workers can do: its rate for its load, the load at which it is full, and how that scales. */
final class Capacities {
    /** A backlog that outlasts this is one that the job works on flat out. */
    private static final long PRESSED_MILLIS = Units.MINUTE;

    private static final double FULL = 0.95;
    private static final double LEAST_CEILING = 0.05;
    private static final double CEILING_MILLIS = 30.0 * Units.SECOND;
    private static final double RATE_MILLIS = Units.MINUTE;

    /** Under this share of its ceiling a load may be mostly overhead, and the rate only a lower bound. */
    private static final double TELLING = 0.3;

    /** Scaling is taken to be linear, with the weight of one step of a quarter. */
    private static final double LINEAR_WEIGHT = 0.05;

    private static final double LEAST_EXPONENT = 0.5;
    private static final double KEPT_A_STEP = 0.95;

    private Capacities() {}

    static JobTraits.Pressure pressure(JobTraits.Pressure before, Job job, BacklogSettings settings, boolean ownLimit) {
        long behindSince = job.caughtUp(settings)
                ? 0
                : Math.max(before.behindSince() == 0 ? job.time() : before.behindSince(), job.restartedAt());
        double load = job.provenLoad();
        double ceiling = Math.max(before.ceiling(), load);
        if (!ownLimit) {
            ceiling = 1;
        } else if (pressed(behindSince, job)) {
            double share = Averages.share(Tick.INTERVAL_MILLIS, CEILING_MILLIS);
            ceiling = Math.max(LEAST_CEILING, Averages.towards(ceiling, load, share));
        }
        boolean full =
                flatOut(behindSince, job, settings) || job.heldBack().isPresent() || job.latestLoad() >= FULL * ceiling;
        return new JobTraits.Pressure(behindSince, full ? job.time() : before.fullAt(), ceiling);
    }

    /** Whether the backlog shows that the job's throughput is all that it can do. */
    static boolean flatOut(long behindSince, Job job, BacklogSettings settings) {
        return pressed(behindSince, job)
                || job.backlogMillis() > settings.grow().backlogMillis();
    }

    static JobTraits.Capacity advance(JobTraits.Capacity stored, Job job, double ceiling) {
        int workers = job.runningSize().count();
        double load = job.provenLoad();
        double rate = stored.workers() == workers || stored.workers() == 0
                ? stored.rate()
                : stored.rate() * StrictMath.pow((double) workers / stored.workers(), exponent(stored));
        double seen = load == 0 ? 0 : job.throughput() / load;
        boolean telling = load >= TELLING * ceiling && seen > 0;
        boolean young = job.time() - job.restartedAt() < PRESSED_MILLIS;
        if (rate == 0 || (telling && young)) {
            rate = seen;
        } else if (telling || seen > rate) {
            rate = Averages.towards(rate, seen, Averages.share(Tick.INTERVAL_MILLIS, RATE_MILLIS));
        }
        // Where vertices are sized one by one, capacity does not go with the count of workers.
        return telling && !young && job.size().parallelism() == null
                ? compared(stored, new JobTraits.Point(workers, rate))
                : new JobTraits.Capacity(rate, workers, stored.before(), stored.spread(), stored.gain());
    }

    /** Capacity goes with this power of the size. */
    static double exponent(JobTraits.Capacity known) {
        return Averages.within((known.gain() + LINEAR_WEIGHT) / (known.spread() + LINEAR_WEIGHT), LEAST_EXPONENT, 1);
    }

    private static JobTraits.Capacity compared(JobTraits.Capacity stored, JobTraits.Point now) {
        JobTraits.Point before = stored.before();
        if (before == null || before.workers() == now.workers()) {
            return new JobTraits.Capacity(now.rate(), now.workers(), now, stored.spread(), stored.gain());
        }
        double step = StrictMath.log((double) now.workers() / before.workers());
        return new JobTraits.Capacity(
                now.rate(),
                now.workers(),
                now,
                KEPT_A_STEP * stored.spread() + step * step,
                KEPT_A_STEP * stored.gain() + step * StrictMath.log(now.rate() / before.rate()));
    }

    private static boolean pressed(long behindSince, Job job) {
        return behindSince != 0 && job.time() - behindSince >= PRESSED_MILLIS;
    }
}
