package dev.ballast.operators.job;

import dev.ballast.operators.adaptive.Averages;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.JobTraits;
import dev.ballast.state.signal.Tick;

/** Learns what a job's workers can do: its rate for its load, and how that grows with its size. */
final class Capacities {
    /** The rate follows over this time, and is taken as it comes for as long after a restart. */
    private static final long RATE_MILLIS = Units.MINUTE;

    /** Under this share of its ceiling a load may be mostly overhead, and the rate only a lower bound. */
    private static final double TELLING = 0.3;

    /** Scaling is taken to be linear, with the weight of one step of a quarter. */
    private static final double LINEAR_WEIGHT = 0.05;

    private static final double LEAST_EXPONENT = 0.5;
    private static final double KEPT_A_STEP = 0.95;

    private Capacities() {}

    /** Two sizes are compared only if it is the same code, and its workers are what limits it. */
    static JobTraits.Capacity advance(JobTraits.Capacity stored, Job job, double ceiling, boolean ownLimit) {
        int workers = job.runningSize().count();
        double load = job.provenLoad();
        double rate = stored.workers() == workers || stored.workers() == 0
                ? stored.rate()
                : stored.rate() * gainOf((double) workers / stored.workers(), stored);
        double seen = load == 0 ? 0 : job.throughput() / load;
        boolean telling = load >= TELLING * ceiling && seen > 0;
        boolean young = job.time() - job.restartedAt() < RATE_MILLIS;
        if (rate == 0 || (telling && young)) {
            rate = seen;
        } else if (telling || seen > rate) {
            rate = Averages.towards(rate, seen, Averages.share(Tick.INTERVAL_MILLIS, (double) RATE_MILLIS));
        }
        if (!ownLimit || job.time() - job.signals().marks().deployedAt() < RATE_MILLIS) {
            return new JobTraits.Capacity(rate, workers, null, stored.spread(), stored.gain());
        }
        // Where vertices are sized one by one, capacity does not go with the count of workers.
        return telling && !young && job.size().parallelism() == null
                ? compared(stored, new JobTraits.Point(workers, rate))
                : new JobTraits.Capacity(rate, workers, stored.before(), stored.spread(), stored.gain());
    }

    /** The size for a multiple of the capacity. A smaller size is never counted on to do more than its share. */
    static double sizeFor(double multiple, JobTraits.Capacity known) {
        return multiple <= 1 ? multiple : StrictMath.pow(multiple, 1 / exponent(known));
    }

    private static double gainOf(double size, JobTraits.Capacity known) {
        return size <= 1 ? size : StrictMath.pow(size, exponent(known));
    }

    /** Capacity grows with this power of the size. */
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
}
