package dev.ballast.operators.backlog;

import dev.ballast.state.Words;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.JobSample;
import java.io.Serializable;

/**
 * The numbers of the {@code backlog} policy.
 *
 * @param targetCpu the load that a new size aims at
 * @param settleMillis how long a job runs after a restart before its figures are believed
 * @param staleMillis the age at which the last sample counts as missing
 */
public record BacklogSettings(
        int minWorkers,
        int maxWorkers,
        double targetCpu,
        long settleMillis,
        long staleMillis,
        Growing grow,
        Shrinking shrink)
        implements Serializable {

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

    public static BacklogSettings read(Section target) {
        int minWorkers = target.whole("min_workers", 1, 1, JobSample.MAX_WORKERS);
        double targetCpu = target.number("target_cpu", 0.7, 0.05, 1);
        Growing grow = new Growing(
                target.millis("grow_backlog_time", 2 * Units.MINUTE, Units.SECOND, Units.DAY),
                target.number("grow_cpu", 0.9, 0.05, 1),
                target.millis("catch_up", Units.MINUTE, Units.SECOND, Units.DAY),
                target.millis("drain_within", 10 * Units.MINUTE, 0, Units.DAY),
                target.number("max_step", 4, 1.1, 100),
                target.number("min_gain", 0.1, 0, 1));
        Shrinking shrink = new Shrinking(
                target.millis(
                        "shrink_backlog_time",
                        Math.min(10 * Units.SECOND, grow.backlogMillis()),
                        Units.SECOND,
                        grow.backlogMillis()),
                target.number("shrink_cpu", targetCpu, 0, targetCpu),
                target.millis("gate", 15 * Units.MINUTE, 10 * Units.SECOND, Units.DAY));
        if (targetCpu >= grow.cpu()) {
            throw target.problem(
                    "target_cpu",
                    "must be under grow_cpu, " + Words.number(grow.cpu())
                            + ", or a job would grow as soon as it had shrunk");
        }
        return new BacklogSettings(
                minWorkers,
                target.whole("max_workers", JobSample.MAX_WORKERS, minWorkers, JobSample.MAX_WORKERS),
                targetCpu,
                target.millis("settle", 2 * Units.MINUTE, 0, Units.HOUR),
                target.millis("stale_after", 30 * Units.SECOND, 5 * Units.SECOND, Units.MINUTE),
                grow,
                shrink);
    }
}
