package dev.ballast.placement.search;

import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.Goal;
import java.util.List;

/**
 * Plans one tier. In order of importance: empty the leaving nodes, lower the heat peak, lower the disk peak, bring the
 * counts into their band, and use few moves and bytes. What an earlier stage has won, a later one keeps.
 */
final class TierSearch {
    /** In a tier of up to this many movable copies, a goal of 1 is chased to the last digit. */
    private static final int SMALL = 200;

    /** In a larger one, heat and disk first go to this peak together, and go lower only if that takes few moves. */
    private static final double NEARLY_EVEN = 1.018;

    private static final double FURTHER_MOVES = 0.08;
    private static final int FEWEST_FURTHER_MOVES = 12;

    /** Peaks that are closer than this count as the same. */
    private static final double COARSE = 2e-3;

    static final double FINE = 1e-9;

    /** Steps weighed in one attempt: so many at least, and so many for each copy. */
    private static final long BASE_EFFORT = 1_000_000;

    private static final long EFFORT_PER_COPY = 1000;

    private final Rules rules;
    private final Tier tier;
    private final Goal goal;
    private final int budget;
    private final Draft draft;
    private final Descent descent;
    private final Bound heatBound;
    private final Bound diskBound;
    private final long allowance;
    private final boolean exacting;

    TierSearch(Rules rules, Tier tier, Goal goal, int budget) {
        this.rules = rules;
        this.tier = tier;
        this.goal = goal;
        this.budget = budget;
        draft = new Draft(rules, tier);
        descent = new Descent(rules, tier, goal, draft);
        heatBound = new Bound(rules, tier, Load.HEAT);
        diskBound = new Bound(rules, tier, Load.DISK);
        allowance = BASE_EFFORT + EFFORT_PER_COPY * draft.freeCopies().length;
        exacting = goal.stopAt() < NEARLY_EVEN && draft.freeCopies().length <= SMALL;
    }

    /** The moves in the order they were made. The layout is left as it was. */
    List<Move> run() {
        descent.drain(budget);
        int spare = budget - draft.size();
        double heat = Math.max(tier.goodEnough(Load.HEAT, goal), heatBound.within(spare) + FINE);
        double disk = Math.max(tier.goodEnough(Load.DISK, goal), diskBound.within(spare) + FINE);
        Levels together = new Levels(Math.max(heat, NEARLY_EVEN), Math.max(disk, NEARLY_EVEN), true);
        if (!exacting && plausible(spare) && attempt(together, budget, allowance)) {
            int moves = (int) Math.min(budget, draft.size() * (1 + FURTHER_MOVES) + FEWEST_FURTHER_MOVES);
            lower(Load.HEAT, heat, held(true), moves, allowance / 4);
            lower(Load.DISK, disk, held(true), moves, allowance / 4);
        } else {
            lower(Load.HEAT, heat, new Levels(heat, Levels.ANY, false), budget, allowance);
            lower(Load.DISK, disk, held(false), budget, allowance / 2);
            if (miscount() > 0 && miscount() / 2 <= budget - draft.size()) {
                attempt(held(true), budget, allowance / 4);
            }
        }
        shorten();
        descent.settle(budget, allowance / 4);
        List<Move> moves = draft.moves();
        draft.restore(List.of());
        return moves;
    }

    /** With too few moves to reach both goals, trying for both at once would only waste time. */
    private boolean plausible(int moves) {
        return miscount() / 2 <= moves
                && heatBound.movesTo(Math.max(NEARLY_EVEN, tier.goodEnough(Load.HEAT, goal))) <= moves
                && diskBound.movesTo(Math.max(NEARLY_EVEN, tier.goodEnough(Load.DISK, goal))) <= moves;
    }

    /** Lowers one peak as far as it will go towards a level, and holds the rest. It tries the level itself first. */
    private void lower(Load load, double level, Levels rest, int moves, long effort) {
        double resolution = exacting ? FINE : COARSE;
        long end = descent.spent() + effort;
        double failed = level;
        double next = exacting ? level : Math.max(level, 1 + COARSE);
        while (tier.peak(load) > next && descent.spent() < end) {
            List<Move> before = draft.moves();
            double peak = tier.peak(load);
            boolean reached = descent.reach(rest.with(load, next), moves, effort / 4);
            if (!reached) {
                failed = next;
                if (tier.peak(load) > peak - resolution || !meets(rest.with(load, Levels.ANY))) {
                    draft.restore(before);
                }
            }
            double gap = tier.peak(load) - failed;
            if (exacting && gap < COARSE * 5) {
                // Few peaks are possible in a small tier, so asking for any lower one beats halving the gap.
                next = tier.peak(load) - FINE;
                if (!reached && peak == tier.peak(load) && failed >= next) {
                    return;
                }
            } else if (gap > resolution) {
                next = failed + gap / 2;
            } else {
                return;
            }
        }
    }

    /** Takes moves out, a few at a time, for as long as the rest can make up for them. */
    private void shorten() {
        Levels levels = held(miscount() == 0);
        int fewest = Math.max(heatBound.movesTo(levels.heat()), diskBound.movesTo(levels.disk()));
        long end = descent.spent() + allowance / 2;
        while (draft.size() > fewest && descent.spent() < end) {
            if (!attempt(levels, draft.size() - 1 - draft.size() / 30, allowance / 8)) {
                return;
            }
        }
    }

    /** Keeps the result only if it meets the levels. */
    private boolean attempt(Levels levels, int moves, long effort) {
        List<Move> before = draft.moves();
        boolean reached = descent.reach(levels, moves, effort);
        if (!reached) {
            draft.restore(before);
        }
        return reached;
    }

    /** The peaks as they are, or the goal where they are better. */
    private Levels held(boolean counts) {
        return new Levels(held(Load.HEAT), held(Load.DISK), counts);
    }

    private double held(Load load) {
        return Math.max(tier.goodEnough(load, goal), tier.peak(load));
    }

    private boolean meets(Levels levels) {
        return levels.demanded().stream()
                .allMatch(load -> load == Load.COUNT ? miscount() == 0 : tier.peak(load) <= levels.of(load) + FINE);
    }

    private int miscount() {
        return tier.nodes().map(rules.band()::miss).sum();
    }
}
