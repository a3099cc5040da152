package dev.ballast.simulator.peers;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntBinaryOperator;

/** The most cautious recommendation of a sliding window: the highest for a shrink, the lowest for a growth. */
final class Stabiliser {
    private final long windowMillis;
    private final IntBinaryOperator cautious;

    /** Only those that no later one outdoes, so the first is the answer. */
    private final Deque<Recommendation> candidates = new ArrayDeque<>();

    private record Recommendation(long time, int replicas) {}

    Stabiliser(long windowMillis, IntBinaryOperator cautious) {
        this.windowMillis = windowMillis;
        this.cautious = cautious;
    }

    int add(long time, int replicas) {
        while (!candidates.isEmpty() && candidates.getFirst().time() <= time - windowMillis) {
            candidates.removeFirst();
        }
        while (!candidates.isEmpty() && cautious.applyAsInt(candidates.getLast().replicas(), replicas) == replicas) {
            candidates.removeLast();
        }
        candidates.addLast(new Recommendation(time, replicas));
        return candidates.getFirst().replicas();
    }
}
