package dev.ballast.placement.search;

import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.Goal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The moves that are set aside for one tier: those that its drains take, and then those that bring its heat to the
 * lowest level that all tiers can reach together. They never add up to more than the goal allows.
 *
 * @param wantsMore whether the tier is short of its goal in any way
 */
record Need(Tier tier, int moves, boolean wantsMore) {
    /** The tiers that have a node to move to, least needy first. */
    static List<Need> of(Rules rules, Goal goal) {
        List<Tier> tiers =
                rules.tiers().stream().filter(tier -> tier.size() > 0).toList();
        List<Bound> bounds =
                tiers.stream().map(tier -> new Bound(rules, tier, Load.HEAT)).toList();
        int[] drains = new int[tiers.size()];
        int left = goal.maxMoves();
        for (int i = 0; i < drains.length; i++) {
            drains[i] = Math.min(left, tiers.get(i).mustLeave());
            left -= drains[i];
        }
        int forHeat = left;
        IntToDoubleFunction own = i -> tiers.get(i).goodEnough(Load.HEAT, goal);
        double highest =
                tiers.stream().mapToDouble(tier -> tier.peak(Load.HEAT)).max().orElse(1);
        double level = Bound.lowest(
                1,
                highest,
                common -> IntStream.range(0, drains.length)
                                .map(i -> bounds.get(i).movesTo(Math.max(common, own.applyAsDouble(i))))
                                .sum()
                        <= forHeat);
        List<Need> needs = new ArrayList<>();
        for (int i = 0; i < drains.length; i++) {
            int heat = Math.min(left, bounds.get(i).movesTo(Math.max(level + TierSearch.FINE, own.applyAsDouble(i))));
            left -= heat;
            needs.add(new Need(tiers.get(i), drains[i] + heat, wantsMore(rules, tiers.get(i), goal)));
        }
        needs.sort(Comparator.comparingInt(Need::moves));
        return needs;
    }

    private static boolean wantsMore(Rules rules, Tier tier, Goal goal) {
        return Stream.of(Load.HEAT, Load.DISK).anyMatch(load -> tier.peak(load) > tier.goodEnough(load, goal))
                || tier.nodes()
                        .anyMatch(node -> rules.layout().filling(node)
                                || rules.band().miss(node) > 0
                                || rules.disk().overfull(node));
    }
}
