package dev.ballast.bench.placement;

import dev.ballast.bench.placement.Layout.Holder;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.Relocation;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Shows that the deciders, as they are set up here, can refuse: one node is offered every copy in the cluster. */
final class Controls {
    private static final Set<String> EXPECTED = Set.of("awareness", "disk_threshold", "same_shard");

    private Controls() {}

    /** The deciders that refused. Throws if one that should have did not. */
    static Set<String> refusers() {
        Master master = new Master(DailyCluster.TENTH.generate(1));
        List<Holder> holders = master.layout().holders();
        Set<String> refusers = new TreeSet<>();
        for (Holder source : holders.subList(1, holders.size())) {
            for (Copy copy : source.movable()) {
                Relocation move = source.send(copy, holders.get(0));
                if (master.allows(move)) {
                    master.apply(move);
                } else {
                    master.objections(move).forEach(decision -> refusers.add(decision.label()));
                }
            }
        }
        if (!refusers.containsAll(EXPECTED)) {
            throw new IllegalStateException("Expected refusals by " + EXPECTED + ", and got them by " + refusers);
        }
        return refusers;
    }
}
