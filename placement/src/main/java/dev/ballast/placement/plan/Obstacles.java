package dev.ballast.placement.plan;

import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Obstacle;
import java.util.List;
import java.util.stream.Stream;

/** Says why a tier is short of its goal once a plan's moves are applied. */
final class Obstacles {
    private Obstacles() {}

    static List<Obstacle> of(Rules rules, Tier tier, Goal goal, int moves) {
        boolean reached = tier.mustLeave() == 0
                && Stream.of(Load.HEAT, Load.DISK)
                        .allMatch(load -> tier.peak(load) <= tier.goodEnough(load, goal) + 1e-9);
        if (reached || moves < goal.maxMoves() || rules.tiers().isEmpty()) {
            return List.of();
        }
        return List.of(new Obstacle(
                "The plan uses all of the " + Words.count(moves, "move") + " allowed.",
                "Allow more moves, or plan again when these have ended.",
                false));
    }
}
