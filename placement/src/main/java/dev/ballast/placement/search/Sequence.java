package dev.ballast.placement.search;

import dev.ballast.placement.model.Buckets;
import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts moves in an order in which each is legal and the most useful come first, so that any prefix is a good plan. */
public final class Sequence {
    /** How many of a node's waiting moves are looked at when one move needs or prompts another. */
    private static final int REVIEWED = 32;

    private final Rules rules;
    private final Layout layout;
    private final List<Move> moves;
    private final boolean asGiven;
    private final Function<Move, Merit> merit;
    private final Buckets waitingFrom;
    private final Buckets waitingTo;
    private final PriorityQueue<Entry> queue =
            new PriorityQueue<>(Comparator.comparing(Entry::merit).thenComparingInt(Entry::number));
    private final List<Move> ordered = new ArrayList<>();

    private Sequence(Rules rules, List<Move> moves, boolean asGiven) {
        this.rules = rules;
        this.moves = moves;
        this.asGiven = asGiven;
        merit = asGiven ? move -> Merit.EQUAL : Merit.in(rules);
        layout = rules.layout();
        waitingFrom = new Buckets(layout.nodeCount(), moves.size());
        waitingTo = new Buckets(layout.nodeCount(), moves.size());
        for (int i = 0; i < moves.size(); i++) {
            waitingFrom.add(layout.home(moves.get(i).copy()), i);
            waitingTo.add(moves.get(i).to(), i);
        }
    }

    /**
     * Moves for which no legal place is found are left out; none is if the given order is legal. The layout must not have
     * the moves applied, and is left as it was.
     */
    public static List<Move> of(Rules rules, List<Move> moves) {
        List<Move> useful = new Sequence(rules, moves, false).order();
        if (useful.size() == moves.size()) {
            return useful;
        }
        List<Move> given = new Sequence(rules, moves, true).order();
        return given.size() > useful.size() ? given : useful;
    }

    /** A move that is refused waits for the next round. */
    private List<Move> order() {
        int placed = -1;
        while (placed < ordered.size()) {
            placed = ordered.size();
            IntStream.range(0, moves.size()).forEach(this::enqueue);
            while (!queue.isEmpty()) {
                Effort.stopIfInterrupted();
                review(queue.remove());
            }
        }
        ordered.forEach(move -> layout.undo(move.copy()));
        return ordered;
    }

    /** Merit mostly falls as other moves are made, so it is checked when an entry comes up. */
    private void review(Entry entry) {
        Move move = moves.get(entry.number());
        if (layout.moved(move.copy())) {
            return;
        }
        if (merit.apply(move).compareTo(entry.merit()) > 0) {
            enqueue(entry.number());
        } else if (legal(move) || clearTheWay(move)) {
            place(entry.number());
        }
    }

    /** Brings forward a move that makes this one legal: one off its target, or one to its source. */
    private boolean clearTheWay(Move move) {
        OptionalInt enabler = IntStream.concat(
                        first(waitingFrom, move.to()), first(waitingTo, layout.home(move.copy())))
                .filter(number -> enables(moves.get(number), move))
                .findFirst();
        enabler.ifPresent(this::place);
        return enabler.isPresent();
    }

    private boolean enables(Move earlier, Move later) {
        if (!legal(earlier)) {
            return false;
        }
        layout.move(earlier.copy(), earlier.to());
        boolean legal = legal(later);
        layout.undo(earlier.copy());
        return legal;
    }

    /** Moves off the target gain merit by this one. */
    private void place(int number) {
        Move move = moves.get(number);
        layout.move(move.copy(), move.to());
        ordered.add(move);
        waitingFrom.remove(layout.home(move.copy()), number);
        waitingTo.remove(move.to(), number);
        first(waitingFrom, move.to()).forEach(this::enqueue);
    }

    private void enqueue(int number) {
        if (!layout.moved(moves.get(number).copy())) {
            queue.add(new Entry(merit.apply(moves.get(number)), number));
        }
    }

    private boolean legal(Move move) {
        return rules.allows(move.copy(), move.to()) && (asGiven || !shutsOutOthers(move));
    }

    /** The move that takes a node over its low watermark for good must be the last to arrive there. */
    private boolean shutsOutOthers(Move move) {
        int to = move.to();
        double over = layout.usedBytes(to)
                + layout.weight(Load.DISK, move.copy())
                - rules.disk().lowBytes(to);
        return over > 0
                && waitingTo.size(to) > 1
                && over
                        > Arrays.stream(waitingFrom.toArray(to))
                                .mapToDouble(number -> layout.weight(
                                        Load.DISK, moves.get(number).copy()))
                                .sum();
    }

    private static IntStream first(Buckets waiting, int node) {
        return IntStream.range(0, Math.min(REVIEWED, waiting.size(node))).map(i -> waiting.get(node, i));
    }

    private record Entry(Merit merit, int number) {}
}
