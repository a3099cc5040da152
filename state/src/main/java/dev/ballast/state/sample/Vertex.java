package dev.ballast.state.sample;

import dev.ballast.state.Require;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One vertex of a job's graph.
 *
 * @param parallelism the subtasks that run
 * @param wanted the subtasks that it should have
 * @param maxParallelism also its number of key groups
 * @param lockstep shared by vertices that forward records subtask to subtask, and so must keep one parallelism
 * @param slotGroup shared by vertices that share slots
 */
public record Vertex(
        String name,
        Input input,
        int parallelism,
        int wanted,
        int maxParallelism,
        int lockstep,
        int slotGroup,
        @Nullable VertexLoad load) {

    /** Flink's own limit. */
    public static final int MAX_PARALLELISM = 32_768;

    static final int MAX_PARTITIONS = 10_000_000;

    /** How its work is shared out over its subtasks. */
    public enum Input {
        /** By partition. */
        SOURCE,
        /** By key group. */
        KEYED,
        OTHER
    }

    public Vertex {
        Require.name("name", name);
        Require.present("input", input);
        Require.positive("max_parallelism", maxParallelism, MAX_PARALLELISM);
        Require.positive("parallelism", parallelism, maxParallelism);
        Require.positive("wanted", wanted, maxParallelism);
    }

    /** Flink takes a wish for more than the maximum as a wish for the maximum. */
    public Vertex wanting(int subtasks) {
        return new Vertex(
                name,
                input,
                parallelism,
                Math.max(1, Math.min(subtasks, maxParallelism)),
                maxParallelism,
                lockstep,
                slotGroup,
                load);
    }

    public Vertex with(@Nullable VertexLoad measured) {
        return new Vertex(name, input, parallelism, wanted, maxParallelism, lockstep, slotGroup, measured);
    }

    /** The slots that vertices take at the given parallelisms: each group's widest, added up. */
    public static int slots(List<Vertex> vertices, IntUnaryOperator parallelismAt) {
        Map<Integer, Integer> widest = new HashMap<>();
        for (int i = 0; i < vertices.size(); i++) {
            widest.merge(vertices.get(i).slotGroup, parallelismAt.applyAsInt(i), Math::max);
        }
        return widest.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** The workers that it takes to give this many slots. */
    public static int workers(int slots, int slotsEach) {
        return (slots + slotsEach - 1) / slotsEach;
    }
}
