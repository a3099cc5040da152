package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Gives each filling node its share of the tier's writes, and no more. */
final class Filling {
    /** A pinned copy with less than this share of a typical copy's heat is not worth a move. */
    private static final double LEAST_WORTH = 0.25;

    private final Rules rules;
    private final Layout layout;
    private final Tier tier;
    private final double leastHeat;

    Filling(Rules rules, Tier tier) {
        this.rules = rules;
        this.tier = tier;
        layout = rules.layout();
        leastHeat = LEAST_WORTH * Strain.typical(layout, Load.HEAT, tier.copies());
    }

    /** Applies the moves to the layout. The node with the fewest writes for its size takes the next copy. */
    List<Move> fill(int budget, double heatLevel) {
        List<Move> moves = new ArrayList<>();
        List<Integer> hungry =
                new ArrayList<>(tier.nodes().filter(layout::filling).boxed().toList());
        double least = LEAST_WORTH * Strain.typical(layout, Load.WRITE, tier.copies());
        int[] written = tier.copies()
                .filter(copy -> layout.weight(Load.WRITE, copy) > least)
                .toArray();
        while (moves.size() < budget && !hungry.isEmpty()) {
            Effort.stopIfInterrupted();
            Integer node = Collections.min(hungry, Comparator.comparingDouble(n -> layout.use(Load.WRITE, n)));
            int copy = bestFor(node, written, heatLevel);
            if (copy == Step.NONE) {
                hungry.remove(/* element */ node);
            } else {
                layout.move(copy, node);
                moves.add(new Move(copy, node));
            }
        }
        return moves;
    }

    /** Whether a move made for balance leaves this work standing. */
    boolean tolerates(int copy, int to) {
        int from = layout.home(copy);
        double write = layout.weight(Load.WRITE, copy);
        if (to == from || layout.leaving(from)) {
            return true;
        }
        // The copies of a new index are empty and idle, and so the cheapest to move. They would bring all its writes.
        if (layout.copy(copy).pinned() && layout.weight(Load.HEAT, copy) <= leastHeat) {
            return false;
        }
        if (write == 0) {
            return true;
        }
        boolean starves = layout.filling(from) && layout.load(Load.WRITE, from) - write < tier.share(Load.WRITE, from);
        boolean floods = layout.filling(to) && !nearsShare(write, to);
        return !starves && !floods;
    }

    private int bestFor(int node, int[] written, double heatLevel) {
        int best = Step.NONE;
        double bestGain = 0;
        for (int copy : written) {
            double gain = gain(copy, node);
            boolean better = gain > bestGain
                    || (gain == bestGain
                            && gain > 0
                            && layout.weight(Load.DISK, copy) < layout.weight(Load.DISK, best));
            if (better && suits(copy, node, heatLevel) && rules.allows(copy, node)) {
                best = copy;
                bestGain = gain;
            }
        }
        return best;
    }

    /** The writes that move, times how far the target then stays under what the source had. */
    private double gain(int copy, int to) {
        double write = layout.weight(Load.WRITE, copy);
        double after = (layout.load(Load.WRITE, to) + write) / layout.node(to).cores();
        return write * (layout.use(Load.WRITE, layout.nodeOf(copy)) - after);
    }

    private boolean suits(int copy, int to, double heatLevel) {
        double heat = (layout.load(Load.HEAT, to) + layout.weight(Load.HEAT, copy)) / tier.share(Load.HEAT, to);
        return layout.load(Load.WRITE, to) == 0
                || (nearsShare(layout.weight(Load.WRITE, copy), to)
                        && heat <= Math.max(heatLevel, tier.ratio(Load.HEAT, layout.nodeOf(copy))));
    }

    private boolean nearsShare(double write, int node) {
        return layout.load(Load.WRITE, node) + write / 2 <= tier.share(Load.WRITE, node);
    }
}
