package dev.ballast.testbed;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Polls for a condition. */
final class Wait {
    /** Generous, because several JVMs may be starting on two cores. */
    static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final Duration INTERVAL = Duration.ofMillis(100);

    private Wait() {}

    /** An exception from the condition ends the wait. */
    static void until(BooleanSupplier condition, Supplier<String> awaited) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new IllegalStateException("Waited " + PATIENCE.toSeconds() + " s for " + awaited.get());
            }
            sleep(INTERVAL);
        }
    }

    static void sleep(Duration duration) {
        Unchecked.run(() -> TimeUnit.NANOSECONDS.sleep(duration.toNanos()));
    }
}
