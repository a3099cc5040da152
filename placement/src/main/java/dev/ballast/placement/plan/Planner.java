package dev.ballast.placement.plan;

import dev.ballast.placement.exact.Refinement;
import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.rules.Rules;
import dev.ballast.placement.search.Search;
import dev.ballast.state.Require;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Plan;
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
        Rules rules = rules(snapshot, goal);
        Refinement best = Refinement.of(rules, goal, Search.moves(rules, goal));
        return describe(rules, goal, best.moves(), best.optimal());
    }

    /** A plan by local search alone. */
    public static Plan searchOnly(Snapshot snapshot, Goal goal) {
        Rules rules = rules(snapshot, goal);
        return describe(rules, goal, Search.moves(rules, goal), Set.of());
    }

    private static Rules rules(Snapshot snapshot, Goal goal) {
        Require.that(goal.maxMoves() >= 0, "the number of moves cannot be negative");
        return Rules.of(Layout.of(snapshot));
    }

    private static Plan describe(Rules rules, Goal goal, List<Move> moves, Set<String> optimal) {
        return Plans.of(
                rules, goal, moves.stream().map(rules.layout()::relocation).toList(), optimal);
    }
}
