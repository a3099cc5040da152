package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.Goal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The ways of changing a draft. {@link TierSearch} decides which to use, and what to keep. */
final class Descent {
    /** At this weight only a move that relieves both heat and disk pays. */
    private static final double FIRST_WEIGHT = 0.3;

    /** A draft that has moves starts from this weight, at which none of them is dropped lightly. */
    private static final double WARM_WEIGHT = 10;

    /** All weights rise by this much a sweep, or a giant copy would be passed for ever to nodes whose weight is low. */
    private static final double RISE = 1.08;

    private static final double LAST_WEIGHT = 100;

    /** For loads that are not demanded: enough to choose between equal moves, and too little to pay for one. */
    private static final double GUIDING_WEIGHT = 0.05;

    private static final double PULL = 0.02;

    /** In the last pass a move must relieve a third of a typical copy's load. */
    private static final double RELIEF_WEIGHT = 3;

    /** Enough to pay for a swap that ends the least excess. */
    private static final double URGENT_WEIGHT = 25;

    /** Sweeps at warm weights in which the excess does not fall by a hundredth, before an attempt gives up. */
    private static final int PATIENCE = 50;

    private static final double PROGRESS = 0.99;

    private final Rules rules;
    private final Layout layout;
    private final Tier tier;
    private final Goal goal;
    private final Draft draft;
    private final Effort effort = new Effort();
    private final Strain strain;
    private final Neighbourhood steps;

    Descent(Rules rules, Tier tier, Goal goal, Draft draft) {
        this.rules = rules;
        this.tier = tier;
        this.goal = goal;
        this.draft = draft;
        layout = rules.layout();
        strain = new Strain(rules, tier, draft.freeCopies());
        steps = new Neighbourhood(rules, tier, draft, strain, effort);
    }

    long spent() {
        return effort.spent();
    }

    /** Empties the leaving nodes. The bulkiest copies go first, while there is most room to choose from. */
    void drain(int budget, long allowance) {
        aimAtGoal(RELIEF_WEIGHT, PULL);
        steps.limit(budget, step -> true);
        List<Integer> copies = Arrays.stream(draft.freeCopies())
                .filter(copy -> layout.leaving(layout.nodeOf(copy)))
                .boxed()
                .sorted(Comparator.comparingDouble(copy -> -strain.bulk(copy)))
                .toList();
        List<Integer> stuck = new ArrayList<>();
        for (int i = 0; i < copies.size() && draft.size() < budget; i++) {
            if (!steps.evict(copies.get(i))) {
                stuck.add(copies.get(i));
            }
        }
        long end = effort.spent() + allowance;
        for (int i = 0; i < stuck.size() && draft.size() + 2 <= budget && effort.spent() < end; i++) {
            steps.makeRoomFor(stuck.get(i));
        }
    }

    void shake() {
        steps.shake();
    }

    /**
     * Tries to get every node under the levels. Weights start low and rise, so the moves that do most good come first, and
     * changing a move is tried before adding one. On failure the draft is left at the lowest peak seen of the first load.
     */
    boolean reach(Attempt attempt) {
        List<Load> demanded = attempt.levels().demanded();
        double base = draft.size() == 0 ? FIRST_WEIGHT : WARM_WEIGHT;
        aimAt(attempt, base);
        while (draft.size() > attempt.moves()) {
            if (!steps.drop()) {
                return false;
            }
        }
        long end = effort.spent() + attempt.effort();
        List<Move> best = draft.moves();
        double lowest = tier.peak(demanded.get(0));
        double least = Double.POSITIVE_INFINITY;
        for (int idle = 0; idle < PATIENCE && effort.spent() < end; idle++) {
            double left = sweep(demanded, end);
            if (left == 0) {
                return true;
            }
            if (left < least * PROGRESS || base < WARM_WEIGHT) {
                least = Math.min(least, left);
                idle = 0;
            }
            if (tier.peak(demanded.get(0)) < lowest) {
                lowest = tier.peak(demanded.get(0));
                best = draft.moves();
            }
            base = Math.min(LAST_WEIGHT, base * RISE);
            for (Load load : demanded) {
                strain.raiseAllTo(load, base);
            }
        }
        draft.restore(best);
        return false;
    }

    /**
     * The last pass. It drops moves and swaps in smaller copies where it can, and spends spare moves on nodes that are
     * over the goal in any load, outside their band or over the high watermark.
     */
    void settle(Levels ceilings, int budget, long allowance) {
        aimAtGoal(RELIEF_WEIGHT, 0);
        strain.weigh(Load.COUNT, URGENT_WEIGHT);
        tier.nodes().forEach(this::respectWatermark);
        steps.limit(budget, new Ceilings(layout, tier, ceilings));
        List<Load> all = List.of(Load.values());
        long end = effort.spent() + allowance;
        boolean changed = true;
        while (changed && effort.spent() < end) {
            changed = false;
            for (int node : worstFirst(all)) {
                changed |= effort.spent() < end && steps.improve(node);
            }
            for (int node : tier.nodes().toArray()) {
                changed |= steps.cheapen(node);
            }
        }
    }

    /** Returns the excess that is left. */
    private double sweep(List<Load> demanded, long end) {
        for (int node : worstFirst(demanded)) {
            boolean improving = true;
            while (improving && excess(demanded, node) > 0 && effort.spent() < end) {
                improving = steps.improve(node);
            }
            for (Load load : demanded) {
                if (strain.excess(load, node) > 0) {
                    strain.raise(load, node);
                }
            }
        }
        return tier.nodes().mapToDouble(node -> excess(demanded, node)).sum();
    }

    private List<Integer> worstFirst(List<Load> loads) {
        effort.spend(tier.size());
        return tier.nodes()
                .filter(node -> excess(loads, node) > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(node -> -excess(loads, node)))
                .toList();
    }

    private double excess(List<Load> loads, int node) {
        double excess = 0;
        for (Load load : loads) {
            excess += strain.excess(load, node);
        }
        return excess;
    }

    private void aimAt(Attempt attempt, double weight) {
        aimAtGoal(GUIDING_WEIGHT, PULL);
        for (Load load : attempt.levels().demanded()) {
            strain.weigh(load, weight);
            if (load != Load.COUNT) {
                strain.cap(load, attempt.levels().of(load));
            }
        }
        steps.limit(attempt.moves(), new Ceilings(layout, tier, attempt.ceilings()));
    }

    private void aimAtGoal(double weight, double pull) {
        for (Load load : Load.values()) {
            strain.weigh(load, weight);
            if (load != Load.COUNT) {
                strain.cap(load, Math.max(Goal.GOOD_ENOUGH, tier.goodEnough(load, goal)));
            }
        }
        strain.pull(Load.HEAT, pull);
        strain.pull(Load.DISK, pull);
    }

    private void respectWatermark(int node) {
        double unlisted = layout.usedBytes(node) - layout.load(Load.DISK, node);
        strain.lowerCap(Load.DISK, node, rules.disk().highBytes(node) - unlisted);
        if (rules.disk().overfull(node)) {
            strain.weigh(Load.DISK, node, URGENT_WEIGHT);
        }
    }
}
