package dev.ballast.placement.search;

import java.util.concurrent.CancellationException;

/** Counts the steps that a search has weighed. It takes the place of a clock, and is where an interrupt is noticed. */
final class Effort {
    private long spent;

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("planning was interrupted");
        }
    }

    void spend(long steps) {
        stopIfInterrupted();
        spent += steps;
    }

    long spent() {
        return spent;
    }
}
