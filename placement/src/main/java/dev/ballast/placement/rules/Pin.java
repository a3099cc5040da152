package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Tier;
import java.util.BitSet;
import java.util.List;

/** A pinned copy moves only to a filling node or off a leaving one. */
final class Pin implements Rule {

    private final Layout layout;
    private final BitSet nearFilling = new BitSet();

    Pin(Layout layout, List<Tier> tiers) {
        this.layout = layout;
        for (Tier tier : tiers) {
            if (tier.nodes().anyMatch(layout::filling)) {
                tier.nodes().forEach(nearFilling::set);
            }
        }
    }

    @Override
    public boolean allows(int copy, int to) {
        return !pinned(copy) || layout.filling(to);
    }

    @Override
    public String refusal(int copy, int to) {
        return "it is pinned, and moves only to fill a new node or drain an old one";
    }

    @Override
    public boolean fixes(int copy) {
        return pinned(copy) && !nearFilling.get(layout.nodeOf(copy));
    }

    private boolean pinned(int copy) {
        return layout.copy(copy).pinned() && !layout.leaving(layout.nodeOf(copy));
    }
}
