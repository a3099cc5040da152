package dev.ballast.placement.exact;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** A program's first variables: one for each copy and each node that it might go to. A copy with none set stays. */
final class Choices {
    private final Layout layout;
    private final List<Move> moves;
    private final Map<Integer, List<Integer>> byCopy = new HashMap<>();
    private final Map<Integer, List<Integer>> byTarget = new HashMap<>();

    Choices(Layout layout, List<Move> moves, Program empty) {
        this.layout = layout;
        this.moves = moves;
        for (Move move : moves) {
            int variable = empty.binary();
            byCopy.computeIfAbsent(move.copy(), copy -> new ArrayList<>()).add(variable);
            byTarget.computeIfAbsent(move.to(), node -> new ArrayList<>()).add(variable);
        }
        copies().forEach(copy -> empty.atMost(goes(copy, node -> true, new Sum(), 1), 1));
    }

    /** Those that might move. */
    IntStream copies() {
        return moves.stream().mapToInt(Move::copy).distinct();
    }

    Move move(int variable) {
        return moves.get(variable);
    }

    List<Integer> into(int node) {
        return byTarget.getOrDefault(node, List.of());
    }

    /** Adds the weight to the sum if the copy moves to one of these nodes. */
    Sum goes(int copy, IntPredicate nodes, Sum sum, long weight) {
        for (int variable : byCopy.getOrDefault(copy, List.of())) {
            if (nodes.test(move(variable).to())) {
                sum.plus(variable, weight);
            }
        }
        return sum;
    }

    /** Adds the weight to the sum if the copy ends on one of these nodes, by moving or by staying. */
    Sum ends(int copy, IntPredicate nodes, Sum sum, long weight) {
        return nodes.test(layout.nodeOf(copy))
                ? goes(copy, nodes.negate(), sum.plus(weight), -weight)
                : goes(copy, nodes, sum, weight);
    }

    /** The weight of the copies that end on a node. */
    Sum on(int node, IntToLongFunction weight) {
        Sum sum = new Sum();
        IntStream.concat(
                        IntStream.of(layout.copiesOn(node)),
                        into(node).stream().mapToInt(variable -> move(variable).copy()))
                .forEach(copy -> ends(copy, end -> end == node, sum, weight.applyAsLong(copy)));
        return sum;
    }

    /** The weight of the moves that are made. */
    Sum made(ToLongFunction<Move> weight) {
        Sum sum = new Sum();
        IntStream.range(0, moves.size()).forEach(variable -> sum.plus(variable, weight.applyAsLong(move(variable))));
        return sum;
    }

    long[] valuesOf(List<Move> plan) {
        return moves.stream().mapToLong(move -> plan.contains(move) ? 1 : 0).toArray();
    }

    List<Move> planOf(Answer answer) {
        return IntStream.range(0, moves.size())
                .filter(variable -> answer.values().get(variable) == 1)
                .mapToObj(this::move)
                .toList();
    }
}
