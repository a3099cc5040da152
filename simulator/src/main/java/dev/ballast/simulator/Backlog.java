package dev.ballast.simulator;

import java.util.ArrayDeque;
import java.util.Deque;

/** Records that wait, oldest first. Those of one step arrived evenly over it. */
final class Backlog {
    private final long stepMillis;
    private final Deque<Batch> batches = new ArrayDeque<>();
    private double records;
    private double takenFromOldest;

    private record Batch(long from, double records) {}

    Backlog(long stepMillis) {
        this.stepMillis = stepMillis;
    }

    double records() {
        return records;
    }

    /** Passes a step that begins at this time, and returns the records processed in it. */
    double pass(long from, double arrived, double room) {
        double waiting = records + arrived;
        if (waiting <= room) {
            batches.clear();
            records = 0;
            takenFromOldest = 0;
            return waiting;
        }
        if (arrived > 0) {
            batches.addLast(new Batch(from, arrived));
        }
        records = waiting - room;
        takenFromOldest += room;
        // Rounding must not take the last batch while records wait.
        while (batches.size() > 1 && takenFromOldest >= batches.getFirst().records()) {
            takenFromOldest -= batches.removeFirst().records();
        }
        return room;
    }

    double oldestAgeMillis(long now) {
        Batch oldest = batches.peekFirst();
        return oldest == null ? 0 : now - oldest.from() - stepMillis * Math.min(1, takenFromOldest / oldest.records());
    }
}
