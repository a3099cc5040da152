package dev.ballast.bench.placement;

import dev.ballast.bench.placement.Layout.Holder;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.HashSet;
import java.util.Set;

/**
 * The lowest heat peak of a small cluster of equal nodes, found by trying every sequence of moves that Elasticsearch's
 * deciders allow. As in a plan, pinned copies stay, a copy moves once, and no move takes a count out of its band.
 */
final class Exhaustive {
    private final Master master;
    private final Layout layout;
    private final double fewest;
    private final double most;
    private final Set<Relocation> made = new HashSet<>();
    private final Set<Set<Relocation>> seen = new HashSet<>();
    private double best = Double.POSITIVE_INFINITY;

    private Exhaustive(Snapshot snapshot) {
        master = new Master(snapshot);
        layout = master.layout();
        double even = (double) snapshot.shards().size() / snapshot.nodes().size();
        fewest = Math.min(0.75 * even, Math.floor(even) - 1);
        most = Math.max(1.25 * even, Math.ceil(even) + 1);
    }

    static double lowestPeak(Snapshot snapshot, int maxMoves) {
        Exhaustive search = new Exhaustive(snapshot);
        search.explore(maxMoves);
        return search.best;
    }

    private void explore(int movesLeft) {
        best = Math.min(best, layout.heatPeak());
        if (movesLeft == 0 || layout.heatBound(movesLeft) >= best || !seen.add(Set.copyOf(made))) {
            return;
        }
        for (Holder source : layout.holders()) {
            for (Copy copy : source.movable()) {
                if (copy.node().equals(source.node.name()) && source.copies.size() - 1 >= fewest) {
                    layout.holders().forEach(target -> attempt(copy, source, target, movesLeft));
                }
            }
        }
    }

    private void attempt(Copy copy, Holder source, Holder target, int movesLeft) {
        Relocation move = source.send(copy, target);
        if (target.copies.size() + 1 <= most && master.allows(move)) {
            master.apply(move);
            made.add(move);
            explore(movesLeft - 1);
            made.remove(move);
            master.apply(target.send(copy, source));
        }
    }
}
