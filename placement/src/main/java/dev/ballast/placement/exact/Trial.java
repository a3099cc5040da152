package dev.ballast.placement.exact;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Move;
import java.util.List;
import java.util.function.Supplier;

/** Looks at a layout as some moves would leave it. */
final class Trial {
    private Trial() {}

    static <T> T after(Layout layout, List<Move> moves, Supplier<T> look) {
        moves.forEach(move -> layout.move(move.copy(), move.to()));
        try {
            return look.get();
        } finally {
            moves.forEach(move -> layout.undo(move.copy()));
        }
    }
}
