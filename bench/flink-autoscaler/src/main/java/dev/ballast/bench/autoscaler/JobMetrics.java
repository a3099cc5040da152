package dev.ballast.bench.autoscaler;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import java.time.Instant;

/** The counters and one-minute gauges that Flink would keep for a job of one vertex. A restart resets them. */
final class JobMetrics {
    private long time;
    private long runningSince;
    private int parallelism;
    private double pendingRecords;
    private double records;
    private double busyMillis;
    private long gaugedMillis;
    private double gaugedRecords;
    private double gaugedBusyMillis;

    /** Adds the time since the last sample, over which this one's rates are averages. */
    void add(JobSample sample) {
        JobRun run = requireNonNull(sample.run());
        long millis = time == 0 ? 0 : sample.time() - time;
        time = sample.time();
        if (runningSince == 0 || run.uptimeMs() < millis || !sample.running()) {
            runningSince = time - run.uptimeMs();
            records = 0;
            busyMillis = 0;
            startGauges();
            return;
        }
        double read = requireNonNull(sample.throughput()) * millis / 1000;
        double busy = requireNonNullElse(sample.busy(), sample.cpu()) * millis;
        parallelism = run.workers();
        pendingRecords = requireNonNull(sample.backlog());
        records += read;
        busyMillis += busy * parallelism;
        gaugedMillis += millis;
        gaugedRecords += read;
        gaugedBusyMillis += busy;
    }

    /** Flink's gauges average over a minute, which is also the time from one reading to the next. */
    void startGauges() {
        gaugedMillis = 0;
        gaugedRecords = 0;
        gaugedBusyMillis = 0;
    }

    boolean measured() {
        return gaugedMillis > 0;
    }

    Instant runningSince() {
        return Instant.ofEpochMilli(runningSince);
    }

    int parallelism() {
        return parallelism;
    }

    double pendingRecords() {
        return pendingRecords;
    }

    double records() {
        return records;
    }

    /** Summed over the subtasks. */
    double busyMillis() {
        return busyMillis;
    }

    double recordsPerSecond() {
        return 1000 * gaugedRecords / gaugedMillis;
    }

    double busyMillisPerSecond() {
        return 1000 * gaugedBusyMillis / gaugedMillis;
    }
}
