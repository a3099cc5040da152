package dev.ballast.placement.plan;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.placement.search.Bound;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Obstacle;
import dev.ballast.state.placement.Peaks;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.placement.TierPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes a plan of a list of moves: checks each in turn, and works out the peaks, the bound and the obstacles. */
public final class Plans {
    private Plans() {}

    /** Throws {@link IllegalArgumentException} at the first illegal move. */
    public static Plan of(Snapshot snapshot, Goal goal, List<Relocation> moves) {
        return of(Rules.of(Layout.of(snapshot)), goal, moves, Set.of());
    }

    /**
     * The layout must not have the moves applied, and is left as it was.
     *
     * @param optimal the names of the tiers whose heat peak is proven the lowest
     */
    public static Plan of(Rules rules, Goal goal, List<Relocation> moves, Set<String> optimal) {
        Layout layout = rules.layout();
        List<Start> starts = rules.tiers().stream()
                .map(tier -> new Start(tier, tier.peaks(), new Bound(rules, tier, Load.HEAT).within(goal.maxMoves())))
                .toList();
        List<Integer> moved = new ArrayList<>();
        try {
            for (Relocation relocation : moves) {
                Move move = layout.find(relocation)
                        .filter(found -> rules.allows(found.copy(), found.to()))
                        .orElseThrow(() -> refused(rules, relocation));
                layout.move(move.copy(), move.to());
                moved.add(move.copy());
            }
            List<TierPlan> tiers = starts.stream()
                    .map(start -> start.finish(optimal, Obstacles.of(rules, start.tier(), goal, moves.size())))
                    .toList();
            return new Plan(
                    List.copyOf(moves),
                    Balance.worst(tiers.stream().map(TierPlan::before)),
                    Balance.worst(tiers.stream().map(TierPlan::after)),
                    tiers.stream().mapToDouble(TierPlan::heatBound).max().orElse(1),
                    moved.stream().mapToLong(copy -> layout.copy(copy).bytes()).sum(),
                    tiers);
        } finally {
            moved.forEach(layout::undo);
        }
    }

    static IllegalArgumentException refused(Rules rules, Relocation move) {
        return new IllegalArgumentException(
                "cannot move " + move + ": " + rules.refusal(move).orElseThrow());
    }

    private record Start(Tier tier, Peaks peaks, double heatBound) {
        TierPlan finish(Set<String> optimal, List<Obstacle> obstacles) {
            Peaks after = tier.peaks();
            // The two are summed in different orders, so a plan that meets its bound could seem to beat it.
            double bound = heatBound - after.heatPeak() < 1e-9 ? Math.min(heatBound, after.heatPeak()) : heatBound;
            return new TierPlan(
                    tier.name(), tier.dataTier(), peaks, after, bound, optimal.contains(tier.name()), obstacles);
        }
    }
}
