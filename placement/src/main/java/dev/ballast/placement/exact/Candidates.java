package dev.ballast.placement.exact;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The moves that a program may choose from: all that there are in a small tier, or else a biased sample. */
final class Candidates {
    /** A tier is small if its movable copies times its nodes come to no more than this. */
    private static final int SMALL = 3000;

    /** A sample of some hundred moves is often solved to the end, and so gains more than a larger one. */
    private static final int NODES_AT_EACH_END = 4;

    private static final int COPIES_A_NODE = 8;
    private static final int TARGETS_A_COPY = 3;

    /** Copies offered in place of one that the plan moves, from the same node. */
    private static final int STAND_INS = 3;

    private final Rules rules;
    private final Layout layout;
    private final Tier tier;
    private final List<Spread> spreads;
    private final Random random = new Random(1);

    Candidates(Rules rules, Tier tier) {
        this.rules = rules;
        this.tier = tier;
        layout = rules.layout();
        spreads = Spread.of(rules);
    }

    static boolean small(Rules rules, Tier tier) {
        return tier.copies().filter(rules::movable).count() * tier.size() <= SMALL;
    }

    /** @param plan moves that must be among them */
    List<Move> all(List<Move> plan) {
        Set<Move> moves = new LinkedHashSet<>(plan);
        tier.copies()
                .sorted()
                .forEach(copy ->
                        tier.nodes().filter(to -> possible(copy, to)).forEach(to -> moves.add(new Move(copy, to))));
        return List.copyOf(moves);
    }

    /**
     * The plan's own moves, and others around what holds its peak up. Every copy that it moves gets other targets. The
     * nodes that it leaves hottest offer hot copies to those that it leaves idlest, which offer any in return.
     */
    List<Move> sample(List<Move> plan) {
        List<Integer> idleFirst = Trial.after(
                layout,
                plan,
                () -> tier.nodes()
                        .boxed()
                        .sorted(Comparator.comparingDouble(node -> tier.ratio(Load.HEAT, node)))
                        .toList());
        int width = Math.min(NODES_AT_EACH_END, tier.size() / 2);
        List<Integer> idle = idleFirst.subList(0, width);
        List<Integer> hot = idleFirst.subList(tier.size() - width, tier.size());
        List<Integer> touched = Stream.concat(
                        idle.stream(), plan.stream().flatMap(move -> Stream.of(move.to(), layout.home(move.copy()))))
                .distinct()
                .toList();
        Set<Move> moves = new LinkedHashSet<>(plan);
        plan.forEach(move -> moves.addAll(offer(move.copy(), touched, 2 * TARGETS_A_COPY)));
        for (int node : hot) {
            draw(node, 1).forEach(copy -> moves.addAll(offer(copy, touched, TARGETS_A_COPY)));
        }
        for (int node : idle) {
            draw(node, 0).forEach(copy -> moves.addAll(offer(copy, hot, 1)));
        }
        for (Move move : plan) {
            draw(layout.home(move.copy()), 2).stream()
                    .limit(STAND_INS)
                    .forEach(copy -> moves.addAll(offer(copy, touched, TARGETS_A_COPY)));
        }
        return List.copyOf(moves);
    }

    private List<Move> offer(int copy, List<Integer> nodes, int count) {
        List<Integer> targets = new ArrayList<>(nodes);
        Collections.shuffle(targets, random);
        return targets.stream()
                .filter(to -> possible(copy, to))
                .limit(count)
                .map(to -> new Move(copy, to))
                .toList();
    }

    /** Draws without replacement, with chances in proportion to a power of a copy's heat. */
    private List<Integer> draw(int node, int power) {
        Map<Integer, Double> waits = new TreeMap<>();
        IntStream.of(layout.copiesOn(node))
                .sorted()
                .filter(rules::movable)
                .forEach(copy -> waits.put(
                        copy,
                        -StrictMath.log(random.nextDouble()) / StrictMath.pow(layout.weight(Load.HEAT, copy), power)));
        return waits.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(COPIES_A_NODE)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The writes that the search gave to a filling node are not up for change. */
    private boolean possible(int copy, int to) {
        int from = layout.nodeOf(copy);
        return to != from
                && (layout.weight(Load.WRITE, copy) == 0 || !(layout.filling(from) || layout.filling(to)))
                && rules.couldAllow(copy, to)
                && IntStream.of(layout.shards().siblings(copy)).noneMatch(sibling -> layout.source(sibling) == to)
                && spreads.stream().allMatch(spread -> spread.canReach(copy, to, tier));
    }
}
