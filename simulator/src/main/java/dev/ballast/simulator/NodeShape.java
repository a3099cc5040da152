package dev.ballast.simulator;

import dev.ballast.state.Require;
import dev.ballast.state.config.Units;

/**
 * The constants of a search node, and of the requests that it gets. A request is one task for the write pool.
 *
 * @param cores each has one write thread
 * @param queueSize {@code thread_pool.write.queue_size}
 * @param taskMillis the time that a thread takes for a request
 * @param taskBytes what a request counts for against the indexing-pressure limit, and adds to the index
 * @param diskBytesPerSecond what the disk can write for long
 */
public record NodeShape(
        int cores, double memoryGb, int queueSize, double taskMillis, long taskBytes, long diskBytesPerSecond) {
    private static final double GB_PER_CORE = 2;

    public NodeShape {
        Require.that(cores >= 1 && memoryGb > 0, "a node needs a core and some memory");
        Require.that(queueSize >= 0, "the queue size must not be negative");
        Require.that(
                taskMillis > 0 && taskBytes > 0 && diskBytesPerSecond > 0, "requests and the disk need sizes above 0");
    }

    /** Elasticsearch's default queue, a core that indexes 5 MB a second, and 125 MB a second of disk for four cores. */
    public static NodeShape ofCores(int cores) {
        return new NodeShape(cores, cores * GB_PER_CORE, 10_000, 50, 256 * Units.KB, cores * 125L * Units.MB / 4);
    }

    public NodeShape withQueueSize(int tasks) {
        return new NodeShape(cores, memoryGb, tasks, taskMillis, taskBytes, diskBytesPerSecond);
    }

    public NodeShape withDisk(long bytesPerSecond) {
        return new NodeShape(cores, memoryGb, queueSize, taskMillis, taskBytes, bytesPerSecond);
    }

    /** A data node gives half its memory to the heap, up to where pointers can be compressed. */
    long heapBytes() {
        return (long) (Math.min(31, memoryGb / 2) * Units.GB);
    }

    /** The requests in flight that fill {@code indexing_pressure.memory.limit}, which is 10% of the heap. */
    double pressureLimit() {
        return 0.1 * heapBytes() / taskBytes;
    }
}
