package dev.ballast.operators.job;

import dev.ballast.operators.adaptive.Forecaster;
import dev.ballast.operators.adaptive.Objective;
import dev.ballast.operators.adaptive.Spending;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Budgets;
import dev.ballast.state.learn.Forecast;
import dev.ballast.state.learn.JobTraits;
import dev.ballast.state.learn.Learned;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Learns a job's demand and keeps its budgets, and has each of its other traits learned. */
final class JobLearner {
    /** The averages remember a full job for about this long. */
    private static final long FULL_MILLIS = 40 * Units.SECOND;

    private static final JobTraits UNKNOWN = new JobTraits(
            JobTraits.Pressure.UNKNOWN, JobTraits.Capacity.UNKNOWN, Restarts.UNKNOWN, JobTraits.Sight.CLEAR);

    private JobLearner() {}

    /** Whether the samples say enough to learn from, or to decide by an objective. */
    static boolean measurable(Job job) {
        return job.signals().throughput().known()
                && job.loadKnown()
                && job.sample().backlog() != null;
    }

    /**
     * One tick.
     *
     * @param fit whether the job runs and its sample is fresh
     * @param futile whether more workers have been found not to help
     */
    static @Nullable Learned advance(
            @Nullable Learned stored, Job job, JobSettings settings, boolean fit, boolean futile) {
        Objective objective = settings.objective();
        Learned before = stored == null || stored.job() == null ? null : stored;
        boolean reading = fit && !job.sample().standingStill();
        boolean seen = reading && measurable(job);
        if (objective == null || (before == null && !seen)) {
            return null;
        }
        Optional<Learned> earlier = Optional.ofNullable(before);
        JobTraits known = earlier.map(Learned::job).orElse(UNKNOWN);
        // Where something else limits the job, its figures say nothing of its workers.
        boolean ownLimit = !futile && limitsItself(job);
        JobTraits.Pressure pressure =
                seen ? Pressures.advance(known.pressure(), job, settings, ownLimit) : known.pressure();
        JobTraits.Capacity capacity = seen && job.heldBack().isEmpty()
                ? Capacities.advance(known.capacity(), job, pressure.ceiling(), ownLimit)
                : known.capacity();
        boolean full = job.time() - pressure.fullAt() < FULL_MILLIS;
        Forecast forecast = forecast(earlier.map(Learned::forecast).orElse(null), job, seen, full);
        double delay = delayMillis(job, forecast);
        JobTraits.Restart restart = Restarts.advance(known.restart(), job, known.capacity(), reading, delay);
        JobTraits.Sight sight = Sights.advance(known.sight(), job, settings, reading);
        boolean missed = delay > settings.maxDelayMillis() && (reading ? full : restart.watched() != null);
        Budgets budgets = Spending.advance(
                earlier.map(Learned::budgets).orElse(null),
                objective,
                job.time(),
                job.signals().marks().sizeSince(),
                missed);
        return new Learned(forecast, budgets, new JobTraits(pressure, capacity, restart, sight), null);
    }

    /** The age of the oldest record is the time in which the backlog arrived. */
    static double delayMillis(Job job, Forecast forecast) {
        double arriving = forecast.recent().averages()[0];
        return job.backlog() == 0 ? 0 : Math.min(Units.DAY, job.backlog() / arriving * Units.SECOND);
    }

    private static boolean limitsItself(Job job) {
        return job.heldBack().isEmpty() && Bottleneck.hotspot(job).isEmpty();
    }

    /** A job with time to spare reads all that arrives, and its backlog moves only with the way it is measured. */
    private static Forecast forecast(@Nullable Forecast before, Job job, boolean seen, boolean full) {
        return before == null || (seen && job.signals().growth().known())
                ? Forecaster.observe(before, job.time(), Math.max(0, job.throughput() + (full ? job.growth() : 0)))
                : before;
    }
}
