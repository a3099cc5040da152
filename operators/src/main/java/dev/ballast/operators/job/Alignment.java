package dev.ballast.operators.job;

import dev.ballast.state.sample.Vertex;
import dev.ballast.state.sample.VertexLoad;
import java.util.Optional;

/**
 * Key groups and partitions are dealt out whole, and the subtask with the most sets the pace. With 8 partitions,
 * 5, 6 or 7 readers are no faster than 4.
 *
 * @param shares the key groups or partitions, or 0 where work divides freely
 */
record Alignment(int shares) {

    static Alignment of(Vertex vertex) {
        return new Alignment(
                switch (vertex.input()) {
                    case KEYED -> vertex.maxParallelism();
                    case SOURCE ->
                        Optional.ofNullable(vertex.load())
                                .map(VertexLoad::partitions)
                                .orElse(0);
                    case OTHER -> 0;
                });
    }

    /** The fewest subtasks of which none has more than 1/need of the work. */
    int covering(double need) {
        if (shares == 0 || need >= shares) {
            return Demand.whole(need);
        }
        int each = (int) (shares / Math.max(1, need) + 1e-6);
        return Demand.whole((double) shares / each);
    }

    /** The fewest subtasks that are as fast as this many. */
    int asFastAs(int subtasks) {
        return shares == 0 ? subtasks : Demand.whole((double) shares / Demand.whole((double) shares / subtasks));
    }
}
