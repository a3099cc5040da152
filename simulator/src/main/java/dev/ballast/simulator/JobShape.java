package dev.ballast.simulator;

import dev.ballast.operators.control.JobRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.state.Require;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import java.util.Map;

/**
 * The constants of a streaming job.
 *
 * @param startMillis how long new workers are paid for before they can be used
 * @param restartMillis how long every rescale stops all processing
 * @param exponent n workers do the work of n to this power
 * @param skew of several workers, the busiest has 1 + skew times the mean share
 */
public record JobShape(
        long startMillis, long restartMillis, double exponent, double skew, int minWorkers, int maxWorkers)
        implements Shape {

    public static final JobShape DEFAULT = new JobShape(45 * Units.SECOND, 40 * Units.SECOND, 1, 0, 1, 200);

    public JobShape {
        Require.that(startMillis >= 0 && restartMillis >= 0, "the start and restart times must not be negative");
        Require.that(exponent > 0 && exponent <= 1, "the scaling exponent must be above 0 and at most 1");
        Require.that(skew >= 0 && Double.isFinite(skew), "the skew must be 0 or more");
        Require.that(minWorkers >= 1 && maxWorkers >= minWorkers, "the limits must allow at least one worker");
    }

    public JobShape withTimes(long start, long restart) {
        return new JobShape(start, restart, exponent, skew, minWorkers, maxWorkers);
    }

    public JobShape withExponent(double power) {
        return new JobShape(startMillis, restartMillis, power, skew, minWorkers, maxWorkers);
    }

    public JobShape withSkew(double excess) {
        return new JobShape(startMillis, restartMillis, exponent, excess, minWorkers, maxWorkers);
    }

    public JobShape withLimits(int least, int most) {
        return new JobShape(startMillis, restartMillis, exponent, skew, least, most);
    }

    @Override
    public Model model(String target, long time, long stepMillis, int workers, double workerRate) {
        return new JobModel(this, target, time, stepMillis, workers, workerRate);
    }

    @Override
    public int workersFor(double load) {
        int workers = minWorkers;
        while (workers < maxWorkers && power(workers) / imbalance(workers) < load) {
            workers++;
        }
        return workers;
    }

    @Override
    public Map<String, Object> settings() {
        return Map.of("min_workers", minWorkers, "max_workers", maxWorkers);
    }

    @Override
    public TargetRules rules(Section target) {
        return JobRules.read(target, null);
    }

    int within(int workers) {
        return Math.clamp(workers, minWorkers, maxWorkers);
    }

    /** What this many workers would do if all were busy, in perfect workers. */
    double power(int workers) {
        return StrictMath.pow(workers, exponent);
    }

    /** The busiest worker's share over the mean. It cannot have more than everything. */
    double imbalance(int workers) {
        return Math.min(workers, 1 + skew);
    }
}
