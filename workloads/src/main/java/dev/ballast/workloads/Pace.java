package dev.ballast.workloads;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Gives every record a fixed cost. Flink counts the sleep as busy time, yet it leaves the cores free. */
final class Pace implements Serializable {
    private static final long serialVersionUID = 1L;

    private final long nanosPerRecord;
    /** Negative after oversleeping, which later records make up for, so the rate holds on a busy machine. */
    private long owedNanos;

    Pace(double recordsPerSecond) {
        if (recordsPerSecond <= 0) {
            throw new IllegalArgumentException("The rate must be positive, not " + recordsPerSecond);
        }
        nanosPerRecord = Math.round(TimeUnit.SECONDS.toNanos(1) / recordsPerSecond);
    }

    void spendOneRecord() {
        owedNanos += nanosPerRecord;
        long start = System.nanoTime();
        LockSupport.parkNanos(owedNanos);
        owedNanos -= System.nanoTime() - start;
    }
}
