package dev.ballast.state.placement;

import dev.ballast.state.Require;
import java.util.List;

/**
 * Moves in an order in which each is legal, and what they achieve. Peaks and the bound are the worst tier's.
 *
 * @param heatBound no plan with the allowed number of moves has a lower heat peak
 * @param bytes the size of all that moves
 */
public record Plan(
        List<Relocation> moves, Peaks before, Peaks after, double heatBound, long bytes, List<TierPlan> tiers) {
    public Plan {
        Require.present("moves", moves);
        Require.present("before", before);
        Require.present("after", after);
        Require.present("tiers", tiers);
    }
}
