package dev.ballast.bench;

import dev.ballast.testbed.BulkLoad;
import dev.ballast.testbed.ClosedLoop;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The time from the start of an overload to the StatefulSet's new count, on the real parts of the closed loop. */
final class Reaction {
    /** Each round starts one second later in the 5 s tick, so together they cover the best case and the worst. */
    private static final int ROUNDS = 5;

    private static final long TICK_MILLIS = 5000;

    private Reaction() {}

    static Map<String, Object> measure() throws InterruptedException {
        List<Double> seconds = new ArrayList<>();
        try (ClosedLoop loop = new ClosedLoop(false)) {
            loop.submit("controller");
            loop.submit("collector");
            for (int round = 0; round < ROUNDS; round++) {
                loop.awaitReason("right_size");
                seconds.add(round(loop, round * TICK_MILLIS / ROUNDS));
                System.err.println("Round " + (round + 1) + ": " + seconds.get(round) + " s");
                loop.kubelet().awaitReady(2);
            }
        }
        return Map.of("reaction_seconds", seconds, "worst_seconds", Collections.max(seconds));
    }

    private static double round(ClosedLoop loop, long phaseMillis) throws InterruptedException {
        Thread.sleep(TICK_MILLIS - System.currentTimeMillis() % TICK_MILLIS + phaseMillis);
        Instant start = Instant.now();
        try (BulkLoad load = loop.overload()) {
            loop.kubelet().awaitReady(3);
            if (load.rejections() == 0) {
                throw new IllegalStateException("the load was no overload");
            }
        }
        Instant patched = loop.kubelet().history().stream()
                .filter(scale -> scale.replicas() == 3 && scale.seen().isAfter(start))
                .findFirst()
                .orElseThrow()
                .seen();
        return Duration.between(start, patched).toMillis() / 1000.0;
    }
}
