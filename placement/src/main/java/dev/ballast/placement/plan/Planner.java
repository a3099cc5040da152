package dev.ballast.placement.plan;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.rules.Rules;
import dev.ballast.placement.search.Search;
import dev.ballast.state.Require;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Plans shard moves. The same snapshot and goal always give the same plan.
 *
 * <p>Planning throws {@link IllegalArgumentException} if the snapshot contradicts itself, and {@link CancellationException}
 * soon after the thread is interrupted, which it leaves interrupted.
 */
public final class Planner {
    private Planner() {}

    /** The best plan that Ballast can find. */
    public static Plan plan(Snapshot snapshot, Goal goal) {
        return searchOnly(snapshot, goal);
    }

    /** A plan by local search alone. */
    public static Plan searchOnly(Snapshot snapshot, Goal goal) {
        Require.that(goal.maxMoves() >= 0, "the number of moves cannot be negative");
        Layout layout = Layout.of(snapshot);
        Rules rules = Rules.of(layout);
        List<Relocation> moves =
                Search.moves(rules, goal).stream().map(layout::relocation).toList();
        return Plans.of(rules, goal, moves, Set.of());
    }
}
