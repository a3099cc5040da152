package dev.ballast.operators.backlog;

import static java.util.Objects.requireNonNull;

import dev.ballast.operators.adaptive.Forecaster;
import dev.ballast.operators.adaptive.Objective;
import dev.ballast.operators.adaptive.Spending;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Budgets;
import dev.ballast.state.learn.Forecast;
import dev.ballast.state.learn.JobTraits;
import dev.ballast.state.learn.Learned;
import org.jspecify.annotations.Nullable;

/** Learns a job's demand, and keeps its budgets. {@link Capacities} and {@link Restarts} learn the rest. */
final class JobLearner {
    /** The averages remember a full job for about this long. */
    private static final long FULL_MILLIS = 40 * Units.SECOND;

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
            @Nullable Learned stored, Job job, BacklogSettings settings, boolean fit, boolean futile) {
        Objective objective = settings.objective();
        Learned before = stored == null || stored.job() == null ? null : stored;
        boolean reading = fit && !job.sample().standingStill();
        boolean seen = reading && measurable(job);
        if (objective == null || (before == null && !seen)) {
            return null;
        }
        JobTraits known = before == null
                ? new JobTraits(JobTraits.Pressure.UNKNOWN, JobTraits.Capacity.UNKNOWN, Restarts.UNKNOWN)
                : requireNonNull(before.job());
        // Where something else limits the job, its figures say nothing of its workers.
        boolean ownLimit =
                !futile && job.heldBack().isEmpty() && Bottleneck.hotspot(job).isEmpty();
        JobTraits.Pressure pressure =
                seen ? Capacities.pressure(known.pressure(), job, settings, ownLimit) : known.pressure();
        JobTraits.Capacity capacity = seen && job.heldBack().isEmpty()
                ? Capacities.advance(known.capacity(), job, pressure.ceiling())
                : known.capacity();
        boolean full = job.time() - pressure.fullAt() < FULL_MILLIS;
        Forecast forecast = before == null || (seen && job.signals().growth().known())
                ? Forecaster.observe(before == null ? null : before.forecast(), job.time(), arriving(job, full))
                : before.forecast();
        double delay = delayMillis(job, forecast);
        JobTraits.Restart restart = Restarts.advance(known.restart(), job, known.capacity(), reading, delay);
        boolean missed = delay > settings.maxDelayMillis()
                && ownLimit
                && (full || restart.watched() != null)
                && job.size().count() < settings.maxWorkers();
        Budgets budgets = Spending.advance(
                before == null ? null : before.budgets(),
                objective,
                job.time(),
                job.signals().marks().sizeSince(),
                missed);
        return new Learned(forecast, budgets, new JobTraits(pressure, capacity, restart), null);
    }

    /** The age of the oldest record is the time in which the backlog arrived. */
    static double delayMillis(Job job, Forecast forecast) {
        double arriving = forecast.recent().averages()[0];
        return job.backlog() == 0 ? 0 : Math.min(Units.DAY, job.backlog() / arriving * Units.SECOND);
    }

    /** A job with time to spare reads all that arrives, and its backlog moves only with the way it is measured. */
    private static double arriving(Job job, boolean full) {
        return Math.max(0, job.throughput() + (full ? job.growth() : 0));
    }
}
