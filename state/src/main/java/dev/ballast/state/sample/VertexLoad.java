package dev.ballast.state.sample;

import dev.ballast.state.Require;
import org.jspecify.annotations.Nullable;

/**
 * What was measured of a vertex. Shares of time run from 0 to 1.
 *
 * @param rate records a second that it takes in, or that a source reads
 * @param busy the mean over its subtasks; a source of Flink's old kind does not say
 * @param busiest of its busiest subtask
 * @param partitions that a source reads
 * @param polling whether a source waits for input by working, so that its busy time overstates its load
 */
public record VertexLoad(
        double rate,
        @Nullable Double busy,
        @Nullable Double busiest,
        double backPressured,
        @Nullable Integer partitions,
        @Nullable Boolean polling) {

    public VertexLoad {
        Require.upTo("rate", rate, JobSample.MAX_RECORDS);
        Require.upTo("busy", busy, 1);
        Require.upTo("busiest", busiest, 1);
        Require.upTo("back_pressured", backPressured, 1);
        Require.positive("partitions", partitions, Vertex.MAX_PARTITIONS);
    }

    public static VertexLoad of(double rate, @Nullable Double busy, @Nullable Double busiest, double backPressured) {
        return new VertexLoad(rate, busy, busiest, backPressured, null, null);
    }

    public VertexLoad reading(@Nullable Integer partitionCount, @Nullable Boolean byPolling) {
        return new VertexLoad(rate, busy, busiest, backPressured, partitionCount, byPolling);
    }
}
