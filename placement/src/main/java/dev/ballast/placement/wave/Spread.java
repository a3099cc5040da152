package dev.ballast.placement.wave;

import dev.ballast.placement.heat.Forecast;
import dev.ballast.placement.heat.IndexName;
import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Evens out the heat of the pinned copies, which no plan can do. It moves them while they are young or yet to be
 * written, and so small, and otherwise only to a node that is filling. Each day that is to come is evened on its own.
 */
final class Spread {
    private static final long YOUNG_MILLIS = Units.HOUR;
    private static final long SMALL_BYTES = 5 * Units.GB;
    /** A move must leave its target cooler than its source was by this share of the copy's heat, or noise would move it. */
    private static final double CLEAR_GAIN = 0.25;
    /** A copy with less than this share of its node's pinned heat is not worth a move. */
    private static final double SLIGHT = 0.02;

    private final Layout layout;
    private final Rules rules;
    private final History history;
    private final Goal goal;
    private final Set<String> filling;
    private final List<Relocation> moves = new ArrayList<>();

    private Spread(Snapshot snapshot, Set<String> filling, History history, Goal goal) {
        layout = Layout.of(snapshot);
        rules = Rules.withoutPinsAndBand(layout);
        this.history = history;
        this.goal = goal;
        this.filling = filling;
    }

    /** In an order in which each is legal. {@code future} gives the day of each index that is not yet written. */
    static List<Relocation> of(
            Snapshot snapshot, Map<String, LocalDate> future, Set<String> filling, History history, Goal goal) {
        Map<String, Long> created = Forecast.creations(snapshot);
        Predicate<Copy> today = copy -> copy.pinned() && !future.containsKey(copy.index());
        Predicate<Copy> young = copy ->
                copy.bytes() <= SMALL_BYTES && history.time() - created.getOrDefault(copy.index(), 0L) <= YOUNG_MILLIS;
        if (filling.isEmpty() && future.isEmpty() && snapshot.shards().stream().noneMatch(today.and(young))) {
            return List.of();
        }
        Spread spread = new Spread(alike(snapshot, today.and(young)), filling, history, goal);
        spread.even(today, young, today);
        // An index behind an alias or a data stream will still be written on those days.
        Predicate<Copy> lasting = today.and(copy -> IndexName.of(copy.index()).period() == null);
        for (LocalDate day : new TreeSet<>(future.values())) {
            Predicate<Copy> ofDay = copy -> day.equals(future.get(copy.index()));
            spread.even(ofDay.or(lasting), ofDay, ofDay);
        }
        return spread.moves;
    }

    /** A young index has too short a history to tell its copies apart, so each gets their mean. */
    private static Snapshot alike(Snapshot snapshot, Predicate<Copy> young) {
        Map<String, Double> means = snapshot.shards().stream()
                .filter(young)
                .collect(Collectors.groupingBy(Copy::index, Collectors.averagingDouble(Copy::heat)));
        return snapshot.withShards(snapshot.shards().stream()
                .map(copy -> young.test(copy) ? copy.withHeat(0, means.getOrDefault(copy.index(), 0.0)) : copy)
                .toList());
    }

    /** Of the counted copies, some may go anywhere, and some to filling nodes. */
    private void even(Predicate<Copy> counted, Predicate<Copy> anywhere, Predicate<Copy> toFilling) {
        for (Tier tier : rules.tiers()) {
            int[] copies = tier.copies()
                    .filter(copy -> counted.test(layout.copy(copy)))
                    .toArray();
            double[] use = new double[layout.nodeCount()];
            double total = 0;
            for (int copy : copies) {
                use[layout.nodeOf(copy)] += added(copy, layout.nodeOf(copy));
                total += layout.weight(Load.HEAT, copy);
            }
            double limit = Math.max(goal.heatFloor(), goal.stopAt() * total / tier.capacity(Load.HEAT));
            List<Integer> movable = Arrays.stream(copies)
                    .filter(copy -> toFilling.test(layout.copy(copy))
                            && rules.movable(copy)
                            && !layout.leaving(layout.nodeOf(copy)))
                    .boxed()
                    .collect(Collectors.toCollection(ArrayList::new));
            boolean moved = true;
            while (moved && moves.size() < goal.maxMoves()) {
                moved = moveOne(tier, movable, anywhere, use, limit);
            }
        }
    }

    /** Moves the hottest copy that can go from the hottest node to the coolest. */
    private boolean moveOne(Tier tier, List<Integer> movable, Predicate<Copy> anywhere, double[] use, double limit) {
        movable.sort(Comparator.<Integer>comparingDouble(copy -> -use[layout.nodeOf(copy)])
                .thenComparingDouble(copy -> -layout.weight(Load.HEAT, copy)));
        List<Integer> coolest = tier.nodes()
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(node -> use[node])
                        .thenComparingDouble(node -> layout.use(Load.HEAT, node)))
                .toList();
        List<Integer> coolestFilling = coolest.stream()
                .filter(node -> filling.contains(layout.node(node).name()))
                .toList();
        for (Integer copy : movable) {
            int from = layout.nodeOf(copy);
            if (use[from] <= limit) {
                return false;
            }
            Optional<Integer> to = (anywhere.test(layout.copy(copy)) ? coolest : coolestFilling)
                    .stream()
                            .filter(node -> gains(copy, node, use) && rules.allows(copy, node))
                            .filter(node -> !history.undoneBy(layout.relocation(new Move(copy, node))))
                            .findFirst();
            if (to.isPresent()) {
                moves.add(layout.relocation(new Move(copy, to.get())));
                use[from] -= added(copy, from);
                use[to.get()] += added(copy, to.get());
                layout.move(copy, to.get());
                return movable.remove(/* element */ copy);
            }
        }
        return false;
    }

    private boolean gains(int copy, int to, double[] use) {
        int from = layout.nodeOf(copy);
        return added(copy, from) >= SLIGHT * use[from]
                && use[to] + added(copy, to) <= use[from] - CLEAR_GAIN * added(copy, from);
    }

    /** A copy's heat for each core of a node. */
    private double added(int copy, int node) {
        return layout.weight(Load.HEAT, copy) / layout.node(node).cores();
    }
}
