package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.rules.Rules;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * How soon a move should be made; the soonest sorts first.
 *
 * @param gain how much it evens heat and disk, with the nodes furthest over their share counting most
 */
record Merit(Purpose purpose, double gain) implements Comparable<Merit> {

    static final Merit EQUAL = new Merit(Purpose.BALANCE, 0);

    private static final int STEEPNESS = 24;
    private static final double DISK_WORTH = 0.25;

    enum Purpose {
        DRAIN,
        FILL,
        BALANCE
    }

    /** Judges moves on the layout as it stands at the time of asking. */
    static Function<Move, Merit> in(Rules rules) {
        Layout layout = rules.layout();
        ToDoubleFunction<Move> heat = gain(rules, Load.HEAT);
        ToDoubleFunction<Move> disk = gain(rules, Load.DISK);
        return move ->
                new Merit(purpose(layout, move), heat.applyAsDouble(move) + DISK_WORTH * disk.applyAsDouble(move));
    }

    @Override
    public int compareTo(Merit other) {
        return purpose == other.purpose ? Double.compare(other.gain, gain) : purpose.compareTo(other.purpose);
    }

    private static Purpose purpose(Layout layout, Move move) {
        if (layout.leaving(layout.home(move.copy()))) {
            return Purpose.DRAIN;
        }
        return layout.filling(move.to()) && layout.weight(Load.WRITE, move.copy()) > 0 ? Purpose.FILL : Purpose.BALANCE;
    }

    private static ToDoubleFunction<Move> gain(Rules rules, Load load) {
        Layout layout = rules.layout();
        double[] shares = new double[layout.nodeCount()];
        rules.tiers().forEach(tier -> tier.nodes().forEach(node -> shares[node] = tier.share(load, node)));
        return move -> {
            int from = layout.home(move.copy());
            double weight = layout.weight(load, move.copy());
            // A leaving node has no share. Its heaviest copies go first, as they would from any node far over its own.
            double relief = layout.leaving(from)
                    ? rise(2 * shares[move.to()], weight, shares[move.to()])
                    : -rise(layout.load(load, from), -weight, shares[from]);
            return relief - rise(layout.load(load, move.to()), weight, shares[move.to()]);
        };
    }

    private static double rise(double now, double added, double share) {
        return share == 0
                ? 0
                : StrictMath.pow((now + added) / share, STEEPNESS) - StrictMath.pow(now / share, STEEPNESS);
    }
}
