package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Puts moves in an order in which each is legal and the most useful come first, so that any prefix is a good plan. */
public final class Sequence {
    /** How much more a node that is further over its share matters. */
    private static final int STEEPNESS = 6;

    private static final double DISK_WORTH = 0.25;

    private final Rules rules;
    private final Layout layout;
    private final double[] heatShares;
    private final double[] diskShares;

    private Sequence(Rules rules) {
        this.rules = rules;
        layout = rules.layout();
        heatShares = new double[layout.nodeCount()];
        diskShares = new double[layout.nodeCount()];
        for (Tier tier : rules.tiers()) {
            tier.nodes().forEach(node -> {
                heatShares[node] = tier.share(Load.HEAT, node);
                diskShares[node] = tier.share(Load.DISK, node);
            });
        }
    }

    /**
     * Moves for which no legal place is found are left out; none is if the given order is legal. The layout must not have
     * the moves applied, and is left as it was.
     */
    public static List<Move> of(Rules rules, List<Move> moves) {
        Sequence sequence = new Sequence(rules);
        List<Move> useful = sequence.order(moves, true);
        if (useful.size() == moves.size()) {
            return useful;
        }
        List<Move> given = sequence.order(moves, false);
        return given.size() > useful.size() ? given : useful;
    }

    /** A move that is refused waits for the next round. */
    private List<Move> order(List<Move> moves, boolean byUse) {
        List<Move> ordered = new ArrayList<>();
        List<Move> waiting = moves;
        int placed = -1;
        while (placed < ordered.size()) {
            placed = ordered.size();
            waiting = round(waiting, byUse, ordered);
        }
        ordered.forEach(move -> layout.undo(move.copy()));
        return ordered;
    }

    private List<Move> round(List<Move> moves, boolean byUse, List<Move> ordered) {
        PriorityQueue<Entry> queue = new PriorityQueue<>();
        for (int i = 0; i < moves.size(); i++) {
            queue.add(entry(moves.get(i), i, byUse));
        }
        List<Move> refused = new ArrayList<>();
        while (!queue.isEmpty()) {
            Effort.stopIfInterrupted();
            Entry stale = queue.remove();
            Move move = stale.move();
            Entry fresh = entry(move, stale.position(), byUse);
            if (fresh.worth() < stale.worth()) {
                queue.add(fresh);
            } else if (rules.allows(move.copy(), move.to())) {
                layout.move(move.copy(), move.to());
                ordered.add(move);
            } else {
                refused.add(move);
            }
        }
        return refused;
    }

    private Entry entry(Move move, int position, boolean byUse) {
        if (!byUse) {
            return new Entry(move, 0, 0, position);
        }
        boolean drains = layout.leaving(layout.nodeOf(move.copy()));
        boolean fills = layout.filling(move.to()) && layout.weight(Load.WRITE, move.copy()) > 0;
        double worth = gain(move, Load.HEAT, heatShares) + DISK_WORTH * gain(move, Load.DISK, diskShares);
        return new Entry(move, drains ? 0 : fills ? 1 : 2, worth, position);
    }

    private double gain(Move move, Load load, double[] shares) {
        double weight = layout.weight(load, move.copy());
        return -rise(load, layout.nodeOf(move.copy()), -weight, shares) - rise(load, move.to(), weight, shares);
    }

    private double rise(Load load, int node, double added, double[] shares) {
        double now = layout.load(load, node);
        return shares[node] == 0
                ? 0
                : StrictMath.pow((now + added) / shares[node], STEEPNESS)
                        - StrictMath.pow(now / shares[node], STEEPNESS);
    }

    private record Entry(Move move, int urgency, double worth, int position) implements Comparable<Entry> {
        private static final Comparator<Entry> ORDER = Comparator.comparingInt(Entry::urgency)
                .thenComparingDouble(entry -> -entry.worth())
                .thenComparingInt(Entry::position);

        @Override
        public int compareTo(Entry other) {
            return ORDER.compare(this, other);
        }
    }
}
