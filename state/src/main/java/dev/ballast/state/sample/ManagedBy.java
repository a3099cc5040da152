package dev.ballast.state.sample;

import dev.ballast.state.Require;

/**
 * The Kubernetes resource that declares a target's size.
 *
 * @param groups how many node sets or pools make up a tier, one a zone
 * @param settled whether the last change has rolled out
 * @param drainsItself whether an operator empties a node before removing it
 * @param paused whether the resource carries the {@code ballast/paused} annotation
 */
public record ManagedBy(long generation, int groups, boolean settled, boolean drainsItself, boolean paused) {
    public ManagedBy {
        Require.counter("generation", generation);
        Require.upTo("groups", groups, ClusterSample.MAX_NODES);
    }
}
