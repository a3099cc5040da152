package dev.ballast.placement.exact;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One tier's choice of moves as a program, and the best plan so far. The program limits only where copies end, and every
 * legal plan passes it. So its optimum, once it is put in a legal order, is the optimum over the candidates.
 */
final class TierProgram {
    /** A peak of 1 in the program's whole numbers. */
    private static final double EVEN = 1e8;

    /** What a move costs, where a move of the largest copy costs as much again for its bytes. */
    private static final long MOVE_COST = 1000;

    /** Solutions with no legal order that one stage may rule out. */
    private static final int ROUNDS = 12;

    private final Rules rules;
    private final Layout layout;
    private final Tier tier;
    private final SolverProcess solver;
    private final Program program = new Program();
    private final Choices choices;
    private List<Move> best;
    private boolean mayHaveLostPlans;

    /** @param plan a legal plan to start from, within the budget and among the candidates */
    TierProgram(Rules rules, Tier tier, List<Move> candidates, int budget, List<Move> plan, SolverProcess solver) {
        this.rules = rules;
        this.tier = tier;
        this.solver = solver;
        layout = rules.layout();
        best = plan;
        choices = new Choices(layout, candidates, program);
        program.atMost(choices.made(move -> 1), budget);
        List<Spread> spreads = Spread.of(rules);
        Set<Integer> shards = new HashSet<>();
        choices.copies()
                .filter(copy -> shards.add(layout.shards().shardOf(copy)))
                .forEach(copy -> spreads.forEach(spread -> spread.constrain(copy, tier, choices, program)));
        NodeLimits limits = new NodeLimits(rules, choices, program);
        tier.nodes().forEach(node -> limits.constrain(node, budget));
    }

    /** In a legal order. */
    List<Move> best() {
        return best;
    }

    /** Lowers a peak, as far as the floor. Returns whether the result is proved the lowest. */
    boolean lower(Load load, double floor, double work) throws IOException, InterruptedException {
        List<Sum> ratios = ratios(load);
        int peak = program.variable((long) (floor * EVEN), level(ratios, floor));
        ratios.forEach(ratio -> program.atMost(new Sum().plus(ratio, 1).plus(peak, -1), 0));
        return minimise(new Sum().plus(peak, 1), work);
    }

    /** From now on a peak stays where the best plan has it, or at the floor if that is higher. */
    void hold(Load load, double floor) {
        List<Sum> ratios = ratios(load);
        long level = level(ratios, floor);
        ratios.forEach(ratio -> program.atMost(ratio, level));
    }

    /** Brings counts into their band where it can, and then uses the fewest moves and bytes. */
    void shorten(double work) throws IOException, InterruptedException {
        double largest = Math.max(
                1,
                choices.copies()
                        .mapToDouble(copy -> layout.weight(Load.DISK, copy))
                        .max()
                        .orElse(1));
        Sum cost = choices.made(
                move -> MOVE_COST + Math.round(MOVE_COST * layout.weight(Load.DISK, move.copy()) / largest));
        tier.nodes().filter(node -> rules.band().miss(node) > 0).forEach(node -> {
            int miss = program.variable(0, rules.band().miss(node));
            Sum count = choices.on(node, copy -> 1);
            program.atMost(
                    new Sum().plus(count, -1).plus(miss, -1), -rules.band().fewest(node));
            program.atMost(count.plus(miss, -1), rules.band().most(node));
            cost.plus(miss, 10 * MOVE_COST);
        });
        minimise(cost, work);
    }

    private boolean minimise(Sum objective, double work) throws IOException, InterruptedException {
        double left = work;
        for (int round = 0; round < ROUNDS && left > 0; round++) {
            Answer answer = solver.solve(program.minimising(objective, choices.valuesOf(best)), left);
            if (answer.values().isEmpty()) {
                return false;
            }
            List<Move> moves = choices.planOf(answer);
            Optional<List<Move>> ordered = Ordering.of(rules, moves);
            if (ordered.isPresent()) {
                best = ordered.get();
                return answer.proved() && !mayHaveLostPlans;
            }
            // Only this very set is ruled out: one more move might make room for the others.
            program.atMost(choices.made(move -> moves.contains(move) ? 1 : -1), moves.size() - 1L);
            mayHaveLostPlans |= moves.size() > Ordering.EXHAUSTIVE;
            left -= answer.work();
        }
        return false;
    }

    /** Each node's load over its share. */
    private List<Sum> ratios(Load load) {
        return tier.nodes()
                .filter(node -> tier.share(load, node) > 0)
                .mapToObj(node ->
                        choices.on(node, copy -> Math.round(EVEN * layout.weight(load, copy) / tier.share(load, node))))
                .toList();
    }

    private long level(List<Sum> ratios, double floor) {
        long[] values = choices.valuesOf(best);
        return ratios.stream().mapToLong(ratio -> ratio.at(values)).reduce((long) (floor * EVEN), Math::max);
    }
}
