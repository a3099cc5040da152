package dev.ballast.operators.job;

import dev.ballast.operators.adaptive.Objective;
import dev.ballast.state.Words;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.JobSample;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a job's policy. The {@code adaptive} one uses the thresholds only for a job whose figures are lacking.
 *
 * @param targetCpu the load that a new size aims at
 * @param settleMillis how long a job runs after a restart before its figures are believed
 * @param staleMillis the age at which the last sample counts as missing
 * @param objective absent for the {@code backlog} policy
 * @param maxDelayMillis the age of the oldest waiting record that the objective allows
 */
public record JobSettings(
        int minWorkers,
        int maxWorkers,
        double targetCpu,
        long settleMillis,
        long staleMillis,
        Growing grow,
        Shrinking shrink,
        @Nullable Objective objective,
        long maxDelayMillis)
        implements Serializable {

    /** The keys that only one policy has. */
    public static final List<String> THRESHOLD_KEYS =
            List.of("grow_backlog_time", "grow_cpu", "target_cpu", "catch_up", "shrink_backlog_time", "shrink_cpu");

    public static final List<String> OBJECTIVE_KEYS = List.of("max_delay", "max_breach", Objective.RESCALES_KEY);

    /**
     * When and how far to grow.
     *
     * @param catchUpMillis the time in which a new size should clear the backlog
     * @param onTimeMillis a backlog that will be gone in this time is left to drain
     * @param minGain the share of the expected gain without which growth counts as having bought nothing
     */
    public record Growing(
            long backlogMillis, double cpu, long catchUpMillis, long onTimeMillis, double maxStep, double minGain)
            implements Serializable {}

    /** When to shrink. */
    public record Shrinking(long backlogMillis, double cpu, long gateMillis) implements Serializable {}

    public static JobSettings read(Section target, boolean adaptive) {
        long maxDelay = target.millis("max_delay", Units.MINUTE, 5 * Units.SECOND, Units.DAY);
        Objective objective = Objective.read(target, target.number("max_breach", 0.005, 0, 0.2), 48);
        long growBacklog = target.millis("grow_backlog_time", 2 * Units.MINUTE, Units.SECOND, Units.DAY);
        int minWorkers = target.whole("min_workers", 1, 1, JobSample.MAX_WORKERS);
        double targetCpu = target.number("target_cpu", 0.7, 0.05, 1);
        Growing grow = new Growing(
                adaptive ? Math.max(maxDelay, growBacklog) : growBacklog,
                target.number("grow_cpu", 0.9, 0.05, 1),
                target.millis("catch_up", Units.MINUTE, Units.SECOND, Units.DAY),
                target.millis("drain_within", 10 * Units.MINUTE, 0, Units.DAY),
                target.number("max_step", 4, 1.1, 100),
                target.number("min_gain", 0.1, 0, 1));
        Shrinking shrink = new Shrinking(
                target.millis(
                        "shrink_backlog_time",
                        Math.min(10 * Units.SECOND, adaptive ? maxDelay : growBacklog),
                        Units.SECOND,
                        growBacklog),
                target.number("shrink_cpu", targetCpu, 0, targetCpu),
                target.millis("gate", 15 * Units.MINUTE, 10 * Units.SECOND, Units.DAY));
        if (targetCpu >= grow.cpu()) {
            throw target.problem(
                    "target_cpu",
                    "must be under grow_cpu, " + Words.number(grow.cpu())
                            + ", or a job would grow as soon as it had shrunk");
        }
        return new JobSettings(
                minWorkers,
                target.whole("max_workers", JobSample.MAX_WORKERS, minWorkers, JobSample.MAX_WORKERS),
                targetCpu,
                target.millis("settle", 2 * Units.MINUTE, 0, Units.HOUR),
                target.millis("stale_after", 30 * Units.SECOND, 5 * Units.SECOND, Units.MINUTE),
                grow,
                shrink,
                adaptive ? objective : null,
                maxDelay);
    }
}
