package dev.ballast.cli.input;

import dev.ballast.clients.search.ShardCopy;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.List;

/**
 * A cluster as far as its source tells.
 *
 * @param notes sentences on what the source left out, and what was assumed in its place
 * @param disksKnown false if the disk sizes are stand-ins, which are equal and mean nothing else
 */
public record Input(Snapshot snapshot, List<String> notes, boolean disksKnown) {

    /** Adds a note on the listed copies that the snapshot cannot hold. */
    Input listing(List<ShardCopy> copies) {
        long unassigned = copies.stream().filter(copy -> copy.node() == null).count();
        List<String> all = new ArrayList<>(notes);
        if (unassigned > 0) {
            all.add("Unassigned copies are left out: " + unassigned + ". Let them recover before moving others.");
        }
        return new Input(snapshot, all, disksKnown);
    }
}
