package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.CountBand;
import dev.ballast.placement.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the search minimises in one tier: each node's load over its cap, plus a price for every move.
 *
 * <p>Loads are measured in typical copies, so that one good move relieves about one unit of any of them, and a move costs
 * one. Each node has a weight for each load. Raising the weight of a node that stays over its cap makes it worth pushing
 * the excess to another node, which may find a way out that this one lacks.
 */
final class Strain {
    /** How far over its cap a load may be and still count as on it. */
    static final double ROUNDING = 1e-12;

    private static final List<Load> LOADS = List.of(Load.values());
    private static final int WIDTH = LOADS.size();
    private static final int COUNT = Load.COUNT.slot();

    /** Any excess at all costs this much, so that the last of it is worth removing. */
    private static final double ENTRY = 0.1;

    /** The price of moving a typical copy's bytes, beside 1 for the move. */
    private static final double BYTE_PRICE = 0.05;

    private static final double GROWTH = 0.3;
    private static final double MOST_GROWTH = 5;

    private static final double CURVE = 0.1;
    private final Layout layout;
    private final Tier tier;
    private final CountBand band;
    private final Load[] loads;
    private final double[] perUnit = new double[WIDTH];
    private final double[] pulls = new double[WIDTH];
    private final double[] caps;
    private final double[] weights;
    private final double[] smallness;

    Strain(Rules rules, Tier tier, int[] freeCopies) {
        layout = rules.layout();
        this.tier = tier;
        band = rules.band();
        boolean mixed = tier.mean(Load.SEARCH) > 0
                && Arrays.stream(freeCopies).anyMatch(copy -> layout.weight(Load.WRITE, copy) > 0);
        loads = LOADS.subList(0, mixed ? WIDTH : COUNT + 1).toArray(Load[]::new);
        for (Load load : loads) {
            double unit = typical(layout, load, Arrays.stream(freeCopies));
            perUnit[load.slot()] = unit == 0 ? 0 : 1 / unit;
        }
        caps = new double[layout.nodeCount() * WIDTH];
        weights = new double[caps.length];
        smallness = new double[caps.length];
        double[] usual = LOADS.stream()
                .mapToDouble(load -> tier.capacity(load) / tier.size())
                .toArray();
        tier.nodes().forEach(node -> {
            caps[node * WIDTH + COUNT] = band.most(node);
            for (Load load : loads) {
                smallness[node * WIDTH + load.slot()] = usual[load.slot()] / load.capacity(layout.node(node));
            }
        });
    }

    /** The weight of the copy that a random piece of the load belongs to, on average. Idle copies do not lower it. */
    static double typical(Layout layout, Load load, IntStream copies) {
        double[] all = copies.mapToDouble(copy -> layout.weight(load, copy)).toArray();
        double total = Arrays.stream(all).sum();
        return total == 0
                ? 0
                : Arrays.stream(all).map(weight -> weight * weight).sum() / total;
    }

    /** Caps every node at a multiple of its share. */
    void cap(Load load, double level) {
        tier.nodes()
                .forEach(node -> caps[node * WIDTH + load.slot()] = level * tier.share(load, node) * (1 + ROUNDING));
    }

    void lowerCap(Load load, int node, double cap) {
        caps[node * WIDTH + load.slot()] = Math.min(cap, caps[node * WIDTH + load.slot()]);
    }

    void weigh(Load load, double weight) {
        tier.nodes().forEach(node -> weigh(load, node, weight));
    }

    void weigh(Load load, int node, double weight) {
        weights[node * WIDTH + load.slot()] = weight;
    }

    /** Adds a cost on the square of a load, which draws copies to the emptiest nodes and keeps room for later ones. */
    void pull(Load load, double strength) {
        pulls[load.slot()] = strength;
    }

    void raiseAllTo(Load load, double least) {
        tier.nodes().forEach(node -> weigh(load, node, Math.max(least, weights[node * WIDTH + load.slot()])));
    }

    void raise(Load load, int node) {
        int at = node * WIDTH + load.slot();
        weights[at] += Math.min(MOST_GROWTH, GROWTH * weights[at]);
    }

    /** How far a node is over its cap, or outside its band, in units. */
    double excess(Load load, int node) {
        return load == Load.COUNT
                ? band.miss(node)
                : Math.max(0, layout.load(load, node) - caps[node * WIDTH + load.slot()]) * perUnit[load.slot()];
    }

    /** A copy's heat and bytes together, in units. */
    double bulk(int copy) {
        return layout.weight(Load.HEAT, copy) * perUnit[Load.HEAT.slot()]
                + layout.weight(Load.DISK, copy) * perUnit[Load.DISK.slot()];
    }

    /** What sending a copy to a node adds to the price of the plan; negative if that drops its move. */
    double price(int copy, int to) {
        int added = movesAdded(copy, to);
        return added == 0 ? 0 : added * (1 + BYTE_PRICE * layout.weight(Load.DISK, copy) * perUnit[Load.DISK.slot()]);
    }

    int movesAdded(int copy, int to) {
        return (to == layout.home(copy) ? 0 : 1) - (layout.moved(copy) ? 1 : 0);
    }

    /** The change in one node's cost as it gains a copy (+1) or loses it (-1). */
    double change(int node, int copy, int sign) {
        return change(node, copy, sign, copy, 0);
    }

    /** The change in the whole cost if two different copies go to these nodes. */
    double change(int first, int firstTo, int second, int secondTo) {
        int firstFrom = layout.nodeOf(first);
        int secondFrom = layout.nodeOf(second);
        double change = price(first, firstTo)
                + price(second, secondTo)
                + change(firstFrom, first, -1, second, sign(firstFrom, secondFrom, secondTo))
                + change(firstTo, first, 1, second, sign(firstTo, secondFrom, secondTo));
        if (secondFrom != firstFrom && secondFrom != firstTo) {
            change += change(secondFrom, second, -1);
        }
        if (secondTo != firstFrom && secondTo != firstTo) {
            change += change(secondTo, second, 1);
        }
        return change;
    }

    /** Whether a node gains (+1) or loses (-1) by a move. */
    static int sign(int node, int from, int to) {
        return (node == to ? 1 : 0) - (node == from ? 1 : 0);
    }

    private double change(int node, int first, int firstSign, int second, int secondSign) {
        double change = 0;
        for (Load load : loads) {
            int slot = load.slot();
            int at = node * WIDTH + slot;
            double before = (layout.load(load, node) - caps[at]) * perUnit[slot];
            double added = firstSign * layout.weight(load, first) + secondSign * layout.weight(load, second);
            double after = (layout.load(load, node) + added - caps[at]) * perUnit[slot];
            change += weights[at] * (penalty(after) - penalty(before))
                    + pulls[slot] * smallness[at] * (after * after - before * before);
        }
        int lacking = band.fewest(node) - layout.count(node);
        return change + weights[node * WIDTH + COUNT] * (penalty(lacking - firstSign - secondSign) - penalty(lacking));
    }

    private static double penalty(double excess) {
        return excess > 0 ? excess + ENTRY + CURVE * excess * excess : 0;
    }
}
