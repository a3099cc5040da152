package dev.ballast.bench.placement;

import dev.ballast.bench.placement.Layout.Holder;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes the best single move off the hottest node until none helps: the one that leaves the hotter of its two nodes
 * coolest. Then it does the same for disk, taking the heat peak no higher than 1.02. It obeys the deciders and the pins, and is
 * held to no band of shard counts.
 */
final class Greedy {
    private static final Load HEAT = new Load(Holder::heatPerCore, Copy::heat, DataNode::cores);
    private static final Load DISK = new Load(Holder::diskShare, Copy::bytes, DataNode::diskBytes);

    /** A gain smaller than this share of a node's load is rounding. */
    private static final double LEAST_GAIN = 1e-9;

    /** The goal for both peaks. With no room above a perfect heat peak, hardly any copy could move for disk. */
    private static final double EVEN = 1.02;

    private final Master master;
    private final List<Relocation> moves = new ArrayList<>();

    private record Load(
            ToDoubleFunction<Holder> level, ToDoubleFunction<Copy> size, ToDoubleFunction<DataNode> capacity) {
        double of(Holder holder) {
            return level.applyAsDouble(holder);
        }

        double step(Copy copy, Holder holder) {
            return size.applyAsDouble(copy) / capacity.applyAsDouble(holder.node);
        }
    }

    private Greedy(Snapshot snapshot) {
        master = new Master(snapshot);
    }

    static List<Relocation> plan(Snapshot snapshot, int maxMoves) {
        Greedy greedy = new Greedy(snapshot);
        // With no limit, going on past the goal would only count against it in moves.
        double enough = maxMoves == Goal.ANY_MOVES ? EVEN : 1;
        Layout layout = greedy.master.layout();
        greedy.level(HEAT, Double.POSITIVE_INFINITY, () -> layout.moves() < maxMoves && layout.heatPeak() > enough);
        double ceiling = HEAT.of(greedy.highest(HEAT)) * Math.max(1, EVEN / layout.heatPeak());
        greedy.level(DISK, ceiling, () -> layout.moves() < maxMoves && layout.diskPeak() > enough);
        return greedy.moves;
    }

    private void level(Load load, double heatCeiling, BooleanSupplier goOn) {
        while (goOn.getAsBoolean()) {
            Relocation move = bestMove(load, heatCeiling);
            if (move == null) {
                return;
            }
            master.apply(move);
            moves.add(move);
        }
    }

    private @Nullable Relocation bestMove(Load load, double heatCeiling) {
        Holder source = highest(load);
        List<Holder> targets = master.layout().holders().stream()
                .sorted(Comparator.comparingDouble(load::of))
                .toList();
        List<Copy> largestFirst = source.movable().stream()
                .sorted(Comparator.comparingDouble(load.size()).reversed())
                .toList();
        double lowest = load.of(source) * (1 - LEAST_GAIN);
        Relocation best = null;
        for (Copy copy : largestFirst) {
            for (Holder target : targets) {
                double higher =
                        Math.max(load.of(source) - load.step(copy, source), load.of(target) + load.step(copy, target));
                if (higher < lowest
                        && HEAT.of(target) + HEAT.step(copy, target) <= heatCeiling
                        && master.allows(source.send(copy, target))) {
                    lowest = higher;
                    best = source.send(copy, target);
                }
            }
        }
        return best;
    }

    private Holder highest(Load load) {
        return Collections.max(master.layout().holders(), Comparator.comparingDouble(load::of));
    }
}
