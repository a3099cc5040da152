package dev.ballast.simulator;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.Pool;
import dev.ballast.state.sample.PushBack;

/** A node's write threads and their queue, with the three ways in which a node pushes back. Requests are a fluid. */
final class WritePool {
    /** A byte that is indexed is written to the translog, to a segment, and about twice more by merges. */
    private static final double WRITE_AMPLIFICATION = 4;

    /** Indexing is throttled once merges are behind by a segment of the largest size. */
    private static final double MOST_MERGE_DEBT_BYTES = 5.0 * Units.GB;

    private final NodeShape node;
    private final long stepMillis;
    private final double pressureLimit;
    private final double queueLimit;
    private double queue;
    private double busy;
    private double room;
    private double mergeDebtBytes;
    private double completed;
    private double queueRejections;
    private double pressureRejections;
    private double throttleMillis;

    WritePool(NodeShape node, long stepMillis) {
        this.node = node;
        this.stepMillis = stepMillis;
        this.pressureLimit = node.pressureLimit();
        this.queueLimit = Math.clamp(pressureLimit - node.cores(), 0, node.queueSize());
    }

    /** Passes one step in which these requests arrive and the disk has these other bytes to write. Returns the 429s. */
    double work(double arrived, double otherBytes) {
        double threadRoom = node.cores() * stepMillis / node.taskMillis();
        double diskBytes = (double) node.diskBytesPerSecond() * stepMillis / Units.SECOND;
        // A recovery slows indexing, and cannot stop it.
        double freeBytes = diskBytes - Math.min(otherBytes, diskBytes / 2);
        double bytesEach = node.taskBytes() * WRITE_AMPLIFICATION;
        room = Math.min(threadRoom, (MOST_MERGE_DEBT_BYTES - mergeDebtBytes + freeBytes) / bytesEach);

        double waiting = queue + arrived;
        double done = Math.min(waiting, room);
        mergeDebtBytes = Math.max(0, mergeDebtBytes + done * bytesEach - freeBytes);
        completed += done;
        boolean throttled = waiting > room && room < threadRoom;
        if (throttled) {
            throttleMillis += stepMillis * (1 - room / threadRoom);
        }
        // A thread that waits for the throttle counts as active.
        busy = throttled ? node.cores() : node.cores() * (done / threadRoom);

        // Requests that were forwarded may overfill the queue, as they were accepted before.
        double refused = Math.clamp(waiting - done - queueLimit, 0, arrived);
        queue = waiting - done - refused;
        if (queueLimit < node.queueSize()) {
            pressureRejections += refused;
        } else {
            queueRejections += refused;
        }
        return refused;
    }

    /** Requests for a copy that has moved are sent on to its new node. */
    void forward(double share, WritePool to) {
        double sent = queue * share;
        queue -= sent;
        to.queue += sent;
    }

    double queue() {
        return queue;
    }

    double completed() {
        return completed;
    }

    /** The requests that it could have done in the last step. */
    double room() {
        return room;
    }

    /** How long the last request in the queue waits. */
    double waitMillis() {
        return queue == 0 ? 0 : queue / room * stepMillis;
    }

    Pool pool() {
        return new Pool(node.cores(), busy, queue, null, (long) completed, (long) queueRejections);
    }

    PushBack pushBack() {
        return new PushBack(
                (long) pressureRejections, Math.min(1, (queue + busy) / pressureLimit), (long) throttleMillis);
    }
}
