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

/** The moves that a program may choose from: all that there are in a small tier, or else a biased sample. */
final class Candidates {
    /** A tier is small if its movable copies times its nodes come to no more than this. */
    private static final int SMALL = 3000;

    private static final int SAMPLE_SIZE = 1200;
    private static final int TARGETS_A_COPY = 6;

    /** A sample draws on one node at each end for each move, and these few more. */
    private static final int SPARE_NODES = 4;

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

    /** The plan's own moves, and others that take its copies, or heavy ones from loaded nodes, to idle nodes. */
    List<Move> sample(List<Move> plan, Load load, int budget) {
        List<Integer> idleFirst = tier.nodes()
                .boxed()
                .sorted(Comparator.comparingDouble(node -> tier.ratio(load, node)))
                .toList();
        int width = Math.min(tier.size(), budget + SPARE_NODES);
        List<Integer> targets = new ArrayList<>(idleFirst.subList(0, width));
        int copiesANode = SAMPLE_SIZE / (width * Math.min(width, TARGETS_A_COPY));
        Set<Integer> copies = new LinkedHashSet<>();
        plan.forEach(move -> copies.add(move.copy()));
        idleFirst
                .subList(tier.size() - width, tier.size())
                .forEach(node -> copies.addAll(draw(node, load, copiesANode)));
        Set<Move> moves = new LinkedHashSet<>(plan);
        for (int copy : copies) {
            Collections.shuffle(targets, random);
            targets.stream()
                    .filter(to -> possible(copy, to))
                    .limit(TARGETS_A_COPY)
                    .forEach(to -> moves.add(new Move(copy, to)));
        }
        return List.copyOf(moves);
    }

    /** Draws without replacement, with chances in proportion to the square of a copy's weight. */
    private List<Integer> draw(int node, Load load, int count) {
        Map<Integer, Double> waits = new TreeMap<>();
        IntStream.of(layout.copiesOn(node))
                .sorted()
                .filter(rules::movable)
                .forEach(copy -> waits.put(
                        copy, -StrictMath.log(random.nextDouble()) / StrictMath.pow(layout.weight(load, copy), 2)));
        return waits.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(count)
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
