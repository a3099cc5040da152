package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.Goal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Shares the allowed moves among the tiers, searches each, and puts all the moves in one legal order. */
public final class Search {
    /** A tier is searched again if some of its moves fit no legal order, or a drain was stuck. */
    private static final int ROUNDS = 3;

    /** If more than this share of the moves can be ordered, they are kept and the next round mends the rest. */
    private static final double MOSTLY = 0.95;

    private final Rules rules;
    private final Layout layout;
    private final Goal goal;
    private final List<Move> moves = new ArrayList<>();

    private Search(Rules rules, Goal goal) {
        this.rules = rules;
        this.goal = goal;
        layout = rules.layout();
    }

    /** The layout is left as it was. An interrupt ends the search with a {@link CancellationException}. */
    public static List<Move> moves(Rules rules, Goal goal) {
        Search search = new Search(rules, goal);
        search.planTiers();
        search.moves.forEach(move -> rules.layout().undo(move.copy()));
        return Sequence.of(rules, search.moves);
    }

    /** Each tier is sure of what it needs, and gets an even part of the rest. The neediest goes last, for the leftovers. */
    private void planTiers() {
        List<Need> needs = Need.of(rules, goal);
        for (int i = 0; i < needs.size(); i++) {
            List<Need> rest = needs.subList(i, needs.size());
            int spare = goal.maxMoves()
                    - moves.size()
                    - rest.stream().mapToInt(Need::moves).sum();
            int wanting =
                    1 + (int) rest.stream().skip(1).filter(Need::wantsMore).count();
            plan(needs.get(i).tier(), moves.size() + needs.get(i).moves() + spare / wanting);
        }
    }

    private void plan(Tier tier, int end) {
        int forDrain = tier.mustLeave();
        moves.addAll(new Filling(rules, tier).fill(end - moves.size() - forDrain, tier.goodEnough(Load.HEAT, goal)));
        boolean strict = false;
        for (int round = 0; round < ROUNDS && moves.size() < end; round++) {
            List<Move> found = new TierSearch(rules, tier, goal, end - moves.size(), strict).run();
            List<Move> legal = Sequence.of(rules, found);
            boolean whole = legal.size() == found.size();
            if (whole || legal.size() > found.size() * MOSTLY) {
                legal.forEach(move -> layout.move(move.copy(), move.to()));
                moves.addAll(legal);
            }
            if (whole && !canDrainMore(tier)) {
                return;
            }
            strict |= !whole;
        }
    }

    /** Balancing may have made room for a copy that had nowhere to go. */
    private boolean canDrainMore(Tier tier) {
        return tier.leaving()
                .flatMap(node -> Arrays.stream(layout.copiesOn(node)))
                .filter(rules::movable)
                .anyMatch(copy -> tier.nodes().anyMatch(node -> rules.allows(copy, node)));
    }
}
