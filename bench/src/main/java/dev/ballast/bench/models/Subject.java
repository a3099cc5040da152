package dev.ballast.bench.models;

import java.time.Instant;

/** What goes through the course: a real target with one worker, or its model. */
interface Subject {
    /** Passes one step, in which the demand is this multiple of what one worker can do. */
    Reading step(double load, Instant end) throws InterruptedException;

    /** Asks for a second worker, and returns at once. */
    void grow();
}
