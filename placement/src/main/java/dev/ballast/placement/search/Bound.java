package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Awareness;
import dev.ballast.placement.rules.Rules;
import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;

/**
 * How low one tier's peak can go at best: every node sheds its heaviest movable copies, and they all find room. It
 * describes the layout as it was when the bound was made.
 */
public final class Bound {
    private static final int HALVINGS = 40;

    private final double[] loads;
    private final double[] shares;
    private final double[][] movable;
    private final double floor;
    private final double peak;

    public Bound(Rules rules, Tier tier, Load load) {
        Layout layout = rules.layout();
        int[] nodes = tier.mean(load) == 0 ? new int[0] : tier.nodes().toArray();
        loads = Arrays.stream(nodes)
                .mapToDouble(node -> layout.load(load, node))
                .toArray();
        shares =
                Arrays.stream(nodes).mapToDouble(node -> tier.share(load, node)).toArray();
        movable = new double[nodes.length][];
        double largestShare = Arrays.stream(shares).max().orElse(1);
        double lowest = 1;
        for (int i = 0; i < nodes.length; i++) {
            double fixed = loads[i];
            DoubleStream.Builder weights = DoubleStream.builder();
            for (int copy : layout.copiesOn(nodes[i])) {
                double weight = layout.weight(load, copy);
                lowest = Math.max(lowest, weight / largestShare);
                if (rules.movable(copy)) {
                    weights.add(weight);
                    fixed -= weight;
                }
            }
            movable[i] = weights.build().sorted().toArray();
            lowest = Math.max(lowest, fixed / shares[i]);
        }
        for (Awareness awareness : rules.awareness()) {
            lowest = Math.max(lowest, new Zones(layout, awareness, tier, load).peak());
        }
        peak = tier.peak(load);
        floor = Math.min(lowest, peak);
    }

    /** No number of moves gives a lower peak: it is set by the mean, one copy, a zone, or copies that cannot move. */
    public double floor() {
        return floor;
    }

    /** No plan of this many moves has a lower peak. */
    public double within(int moves) {
        return lowest(floor, peak, level -> movesTo(level) <= moves);
    }

    /** The fewest moves that could bring the peak to a level, or to the floor if that is higher. */
    public int movesTo(double level) {
        int moves = 0;
        for (int i = 0; i < loads.length; i++) {
            double excess = loads[i] - Math.max(level, floor) * shares[i] * (1 + Strain.ROUNDING);
            for (int next = movable[i].length - 1; next >= 0 && excess > 0; next--) {
                excess -= movable[i][next];
                moves++;
            }
        }
        return moves;
    }

    /** The lowest level in a range that passes a test which every higher level passes too. It errs downwards. */
    static double lowest(double from, double to, DoublePredicate reachable) {
        double low = from;
        double high = reachable.test(from) ? from : to;
        for (int i = 0; i < HALVINGS && low < high; i++) {
            double middle = (low + high) / 2;
            if (reachable.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return low;
    }
}
