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
    /** The least difference between two peaks. */
    static final double FINE = 1e-9;

    /** A gain under this is not worth another attempt, unless the best there is was asked for in a small tier. */
    private static final double COARSE = 2e-3;

    /** A tier with up to this many movable copies is small. */
    private static final int SMALL = 200;

    /** In a large tier, heat and disk go to this peak together before either goes lower. */
    private static final double NEARLY_EVEN = 1.018;

    /** With no limit on moves, going lower than that may add this share of them, and a few more. */
    private static final double FURTHER_MOVES = 0.02;

    private static final int FEWEST_FURTHER_MOVES = 30;

    private static final double NEARLY_ALL = 0.9;

    /** Steps weighed in one stage: so many, and so many more for each movable copy. */
    private static final long BASE_EFFORT = 1_000_000;

    private static final long EFFORT_PER_COPY = 1000;

    private static final int RESTARTS = 100;

    private final Rules rules;
    private final Tier tier;
    private final Goal goal;
    private final int budget;
    private final Draft draft;
    private final Descent descent;
    private final Bound heatBound;
    private final Bound diskBound;
    private final long allowance;
    private final boolean small;
    private final boolean exacting;

    TierSearch(Rules rules, Tier tier, Goal goal, int budget, boolean strict) {
        this.rules = rules;
        this.tier = tier;
        this.goal = goal;
        this.budget = budget;
        draft = new Draft(rules, tier, strict);
        descent = new Descent(rules, tier, goal, draft);
        heatBound = new Bound(rules, tier, Load.HEAT);
        diskBound = new Bound(rules, tier, Load.DISK);
        allowance = BASE_EFFORT + EFFORT_PER_COPY * draft.freeCopies().length;
        small = draft.freeCopies().length <= SMALL;
        exacting = small && goal.stopAt() < NEARLY_EVEN;
    }

    /** The moves in the order they were made. The layout is left as it was. */
    List<Move> run() {
        descent.drain(budget, allowance / 4);
        int spare = budget - draft.size();
        double heat = Math.max(tier.goodEnough(Load.HEAT, goal), heatBound.within(spare) + FINE);
        double disk = Math.max(tier.goodEnough(Load.DISK, goal), diskBound.within(spare) + FINE);
        if (!exacting && reachTogether(heat, disk)) {
            shorten();
            polish(heat, disk);
        } else {
            double lowest = exacting ? 1 : limited() ? 1 + 2 * COARSE : NEARLY_EVEN;

            lower(Load.HEAT, Math.max(heat, lowest), Levels.NONE);
            if (small) {
                restart(heat);
            }
            lower(Load.DISK, Math.max(disk, lowest), held().with(Load.DISK, Levels.ANY));
            if (miscount() > 0 && miscount() / 2 <= budget - draft.size()) {
                keepIfReached(new Attempt(held().withCounts(), Levels.NONE, budget, allowance / 4));
            }
            shorten();
        }
        descent.settle(held(), budget, allowance / 8);
        List<Move> moves = draft.moves();
        draft.restore(List.of());
        return moves;
    }

    /** Tries for both peaks at once, which takes fewer moves than one after the other, and for the counts if it can. */
    private boolean reachTogether(double heat, double disk) {
        int spare = budget - draft.size();
        Levels levels = new Levels(Math.max(heat, NEARLY_EVEN), Math.max(disk, NEARLY_EVEN), false);
        if (tooFew(spare, Load.HEAT, heatBound) || tooFew(spare, Load.DISK, diskBound)) {
            return false;
        }
        boolean miscounted = miscount() > 0;
        return (miscount() / 2 <= spare && reachAfresh(levels.withCounts()))
                || (miscounted && limited() && reachAfresh(levels));
    }

    private boolean tooFew(int moves, Load load, Bound bound) {
        return bound.movesTo(Math.max(NEARLY_EVEN, tier.goodEnough(load, goal))) > moves;
    }

    /** If a large tier fails with moves to spare, a few nodes are to blame, and the work on the rest is kept. */
    private boolean reachAfresh(Levels levels) {
        List<Move> before = draft.moves();
        boolean reached = descent.reach(new Attempt(levels, Levels.NONE, budget, allowance * 3 / 4));
        if (!reached && (small || draft.size() > budget * NEARLY_ALL)) {
            draft.restore(before);
        }
        return reached;
    }

    /** Whether the caller has said how many moves are acceptable. */
    private boolean limited() {
        return goal.maxMoves() != Goal.ANY_MOVES;
    }

    /** Lowers both peaks by small steps until one fails, and then heat alone. */
    private void polish(double heat, double disk) {
        int moves = limited() ? budget : (int) (draft.size() * (1 + FURTHER_MOVES)) + FEWEST_FURTHER_MOVES;
        long end = descent.spent() + allowance / 4;
        for (double diskStep : new double[] {COARSE, 0}) {
            boolean reached = true;
            while (reached && descent.spent() < end) {
                Levels now = heldWithCounts();
                Levels next = new Levels(
                        Math.max(heat, now.heat() - COARSE), Math.max(disk, now.disk() - diskStep), now.counts());
                reached = (next.heat() < now.heat() || next.disk() < now.disk())
                        && keepIfReached(new Attempt(next, Levels.NONE, moves, allowance / 12));
            }
        }
    }

    /** Lowers one peak as far as it will go towards a level. It tries the level itself, and then halves the gap. */
    private void lower(Load load, double level, Levels ceilings) {
        long end = descent.spent() + (load == Load.HEAT ? allowance : allowance / 2);
        double next = level;
        double failed = next;
        while (tier.peak(load) > next && descent.spent() < end) {
            List<Move> before = draft.moves();
            double peak = tier.peak(load);
            long effort = before.isEmpty() ? allowance / 2 : allowance / 8;
            if (!descent.reach(new Attempt(Levels.NONE.with(load, next), ceilings, budget, effort))) {
                failed = next;
                if (tier.peak(load) > peak - (exacting ? FINE : COARSE)) {
                    draft.restore(before);
                }
            }
            next = nextLevel(tier.peak(load), failed);
        }
    }

    /** In a small tier the way to a lower heat peak may start with a move that helps no node. Only chance finds that. */
    private void restart(double level) {
        long end = descent.spent() + (exacting ? allowance : allowance / 4);
        double gain = exacting ? FINE : COARSE;
        for (int i = 0; i < RESTARTS && tier.peak(Load.HEAT) - gain > level && descent.spent() < end; i++) {
            List<Move> before = draft.moves();
            Levels lower = Levels.NONE.with(Load.HEAT, tier.peak(Load.HEAT) - gain);
            descent.shake();
            if (!descent.reach(new Attempt(lower, Levels.NONE, budget, allowance / RESTARTS))) {
                draft.restore(before);
            }
        }
    }

    /** The peak itself if nothing is left to try. */
    private double nextLevel(double peak, double failed) {
        if (peak - failed > COARSE * (exacting ? 5 : 1)) {
            return (peak + failed) / 2;
        }
        // Few peaks are possible in a small tier, so asking for any lower one beats halving the gap.
        return exacting && peak - FINE != failed ? peak - FINE : peak;
    }

    /** Takes moves out, a few at a time, for as long as the rest can make up for them. */
    private void shorten() {
        Levels levels = heldWithCounts();
        int fewest = Math.max(heatBound.movesTo(levels.heat()), diskBound.movesTo(levels.disk()));
        long end = descent.spent() + allowance / 4;
        boolean reached = true;
        while (reached && draft.size() > fewest && descent.spent() < end) {
            reached = keepIfReached(
                    new Attempt(levels, Levels.NONE, draft.size() - 1 - draft.size() / 50, allowance / 12));
        }
    }

    private boolean keepIfReached(Attempt attempt) {
        List<Move> before = draft.moves();
        boolean reached = descent.reach(attempt);
        if (!reached) {
            draft.restore(before);
        }
        return reached;
    }

    /** The peaks as they are, or the goal where they are better. */
    private Levels held() {
        return new Levels(held(Load.HEAT), held(Load.DISK), false);
    }

    private Levels heldWithCounts() {
        return miscount() == 0 ? held().withCounts() : held();
    }

    private double held(Load load) {
        return Math.max(tier.goodEnough(load, goal), tier.peak(load));
    }

    private int miscount() {
        return tier.nodes().map(rules.band()::miss).sum();
    }
}
