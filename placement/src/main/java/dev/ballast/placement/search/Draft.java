package dev.ballast.placement.search;

import dev.ballast.placement.model.Buckets;
import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Awareness;
import dev.ballast.placement.rules.Rules;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The moves chosen so far in one tier, applied to the layout and still open to change.
 *
 * <p>A new or changed move must be legal as the last of the plan. A move may change only if no later move of its shard
 * depends on it, so those stay legal in the order they were made.
 * {@link Sequence} settles the rest of the order.
 */
final class Draft {
    private static final int ALL = 0;
    private static final int FEW_NODES = 12;

    private final Rules rules;
    private final Layout layout;
    private final Filling filling;
    private final boolean[] free;
    private final int[] freeCopies;
    private final Buckets moved;
    private final Buckets departed;
    private final Buckets arrived;
    private final long[] madeAt;
    private final boolean strict;
    private final boolean roomy;
    private long clock;

    /**
     * Moves that the layout already has are final.
     *
     * @param strict whether a move is fixed once a later one touches its nodes, which keeps the whole order legal
     */
    Draft(Rules rules, Tier tier, boolean strict) {
        this.strict = strict;
        roomy = !strict && tier.size() > FEW_NODES && tier.mustLeave() == 0;
        this.rules = rules;
        layout = rules.layout();
        filling = new Filling(rules, tier);
        freeCopies = tier.copies()
                .filter(copy -> rules.movable(copy) && !layout.moved(copy))
                .toArray();
        free = new boolean[layout.copyCount()];
        for (int copy : freeCopies) {
            free[copy] = true;
        }
        moved = new Buckets(1, layout.copyCount());
        departed = new Buckets(layout.nodeCount(), layout.copyCount());
        arrived = new Buckets(layout.nodeCount(), layout.copyCount());
        madeAt = new long[layout.copyCount()];
    }

    boolean free(int copy) {
        return free[copy];
    }

    /** The copies that the search may move. The array is shared. */
    int[] freeCopies() {
        return freeCopies;
    }

    int size() {
        return moved.size(ALL);
    }

    int movedAt(int position) {
        return moved.get(ALL, position);
    }

    int[] departedFrom(int node) {
        return departed.toArray(node);
    }

    int[] arrivedAt(int node) {
        return arrived.toArray(node);
    }

    /** In the order they were made. */
    List<Move> moves() {
        return inOrder(Arrays.stream(moved.toArray(ALL)));
    }

    private List<Move> inOrder(IntStream copies) {
        return copies.boxed()
                .sorted(Comparator.comparingLong(copy -> madeAt[copy]))
                .map(copy -> new Move(copy, layout.nodeOf(copy)))
                .toList();
    }

    /** Goes back to an earlier result of {@link #moves}. */
    void restore(List<Move> moves) {
        for (int copy : moved.toArray(ALL)) {
            send(copy, layout.home(copy));
        }
        moves.forEach(move -> send(move.copy(), move.to()));
    }

    void apply(Step step) {
        send(step.first(), step.firstTo());
        if (!step.single()) {
            send(step.second(), step.secondTo());
        }
    }

    /** The step with its parts in an order in which they are legal, if there is one. */
    @Nullable
    Step legalForm(Step step) {
        if (!open(step.first(), step.firstTo())) {
            return null;
        }
        if (step.single()) {
            boolean legal =
                    layout.moved(step.first()) ? legalInOrder(step) : rules.allows(step.first(), step.firstTo());
            return legal ? step : null;
        }
        if (layout.shards().shardOf(step.first()) == layout.shards().shardOf(step.second())
                || !open(step.second(), step.secondTo())) {
            return null;
        }
        if (legalInOrder(step)) {
            return step;
        }
        return legalInOrder(step.reversed()) ? step.reversed() : null;
    }

    private boolean open(int copy, int to) {
        if (!free[copy] || layout.leaving(to) || !filling.tolerates(copy, to)) {
            return false;
        }
        if (roomy && to != layout.home(copy) && takesZoneOfSibling(copy, to)) {
            return false;
        }
        if (!layout.moved(copy)) {
            return true;
        }
        boolean latest = latestOf(copy, layout.shards().siblings(copy));
        return strict
                ? latest && latestAt(copy, layout.home(copy)) && latestAt(copy, layout.nodeOf(copy))
                : latest || siblingsDoWithout(copy);
    }

    /** Such a move may be legal, but the sibling's could then never be withdrawn. With many nodes there is no need. */
    private boolean takesZoneOfSibling(int copy, int to) {
        for (Awareness awareness : rules.awareness()) {
            int zone = awareness.zone(to);
            for (int sibling : layout.shards().siblings(copy)) {
                boolean left = free[sibling]
                        && awareness.zone(layout.home(sibling)) == zone
                        && awareness.zone(layout.nodeOf(sibling)) != zone;
                if (left && sibling != copy && awareness.limit(copy) == 1) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the later moves of a copy's shard would be legal had it stayed at home. */
    private boolean siblingsDoWithout(int copy) {
        List<Move> from = inOrder(Arrays.stream(layout.shards().siblings(copy))
                .filter(sibling -> layout.moved(sibling) && madeAt[sibling] >= madeAt[copy]));
        from.forEach(move -> layout.undo(move.copy()));
        boolean legal = true;
        for (Move move : from.subList(1, from.size())) {
            legal = legal && rules.allows(move.copy(), move.to());
            layout.move(move.copy(), move.to());
        }
        layout.move(copy, from.get(0).to());
        return legal;
    }

    private boolean latestAt(int copy, int node) {
        return latestOf(copy, departedFrom(node)) && latestOf(copy, arrivedAt(node));
    }

    private boolean latestOf(int copy, int[] others) {
        for (int other : others) {
            if (layout.moved(other) && madeAt[other] > madeAt[copy]) {
                return false;
            }
        }
        return true;
    }

    /** Tries the step on the layout, and puts the layout back. */
    private boolean legalInOrder(Step step) {
        int first = step.first();
        int second = step.single() ? first : step.second();
        int firstWas = layout.nodeOf(first);
        int secondWas = layout.nodeOf(second);
        layout.undo(first);
        layout.undo(second);
        boolean legal = place(first, firstWas, step.firstTo())
                && (step.single() || place(second, secondWas, step.secondTo()))
                && leavesOthersLegal(first, firstWas)
                && (step.single() || leavesOthersLegal(second, secondWas));
        layout.move(first, firstWas);
        layout.move(second, secondWas);
        return legal;
    }

    private boolean place(int copy, int was, int to) {
        if (to != layout.home(copy)
                && (!rules.allows(copy, to) || (was != layout.home(copy) && mayCloseCircle(copy, to)))) {
            return false;
        }
        layout.move(copy, to);
        return true;
    }

    /** Other moves wait for this copy to leave. If it now waits for room on its target, they could all wait for each other. */
    private boolean mayCloseCircle(int copy, int to) {
        return departed.size(to) > 0 && !arrivalsFitBeside(copy, layout.home(copy));
    }

    /** Other moves may have counted on one that is withdrawn: on the copy that it brought, or the room that it made. */
    private boolean leavesOthersLegal(int copy, int was) {
        int home = layout.home(copy);
        if (was != home
                && departed.size(was) > 0
                && layout.count(was) < rules.band().fewest(was)) {
            return false;
        }
        return layout.moved(copy) || arrivalsFitBeside(copy, home);
    }

    private boolean arrivalsFitBeside(int copy, int node) {
        boolean any = false;
        boolean oneCanBeLast = false;
        for (int i = 0; i < arrived.size(node); i++) {
            int other = arrived.get(node, i);
            if (layout.nodeOf(other) != node) {
                continue;
            }
            if (layout.shards().indexOf(other) == layout.shards().indexOf(copy) && !legalAsLast(other)) {
                return false;
            }
            any = true;
            oneCanBeLast = oneCanBeLast || legalAsLast(other);
        }
        return !any || oneCanBeLast;
    }

    private boolean legalAsLast(int copy) {
        int node = layout.nodeOf(copy);
        layout.undo(copy);
        boolean legal = rules.allows(copy, node);
        layout.move(copy, node);
        return legal;
    }

    private void send(int copy, int to) {
        if (layout.moved(copy)) {
            moved.remove(ALL, copy);
            departed.remove(layout.home(copy), copy);
            arrived.remove(layout.nodeOf(copy), copy);
        }
        layout.move(copy, to);
        if (layout.moved(copy)) {
            moved.add(ALL, copy);
            departed.add(layout.home(copy), copy);
            arrived.add(to, copy);
            madeAt[copy] = ++clock;
        }
    }
}
