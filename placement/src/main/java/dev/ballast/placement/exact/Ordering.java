package dev.ballast.placement.exact;

import dev.ballast.placement.model.Move;
import dev.ballast.placement.rules.Rules;
import dev.ballast.placement.search.Sequence;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Finds an order in which every one of some moves is legal. The layout is left as it was. */
final class Ordering {
    /** Up to this many moves every order is considered, so a failure shows that there is none. */
    static final int EXHAUSTIVE = 14;

    private final Rules rules;
    private final List<Move> moves;
    private final Deque<Move> order = new ArrayDeque<>();
    private final BitSet deadEnds = new BitSet();

    private Ordering(Rules rules, List<Move> moves) {
        this.rules = rules;
        this.moves = moves;
    }

    static Optional<List<Move>> of(Rules rules, List<Move> moves) {
        List<Move> quick = Sequence.of(rules, moves);
        if (quick.size() == moves.size()) {
            return Optional.of(quick);
        }
        Ordering search = new Ordering(rules, moves);
        return moves.size() <= EXHAUSTIVE && search.finishes(0)
                ? Optional.of(List.copyOf(search.order))
                : Optional.empty();
    }

    /** @param made a bit for each move; the layout depends on which were made, and not on their order */
    private boolean finishes(int made) {
        boolean finished = Integer.bitCount(made) == moves.size();
        for (int i = 0; i < moves.size() && !finished && !deadEnds.get(made); i++) {
            Move move = moves.get(i);
            if ((made & (1 << i)) == 0 && rules.allows(move.copy(), move.to())) {
                rules.layout().move(move.copy(), move.to());
                finished = finishes(made | (1 << i));
                rules.layout().undo(move.copy());
                if (finished) {
                    order.addFirst(move);
                }
            }
        }
        deadEnds.set(made, !finished);
        return finished;
    }
}
