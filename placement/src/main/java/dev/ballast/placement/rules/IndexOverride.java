package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import java.util.BitSet;
import java.util.Map;

/**
 * An index with its own {@code rebalance.enable} moves only off a leaving node: either its owner wants it still, or the
 * cluster goes on balancing it and would undo the move. One with allocation switched off does not move at all.
 */
final class IndexOverride implements Rule {
    private static final String REBALANCE = "index.routing.rebalance.enable";
    private static final String ALLOCATE = "index.routing.allocation.enable";

    private final Layout layout;
    private final BitSet overridden = new BitSet();

    IndexOverride(Layout layout) {
        this.layout = layout;
        for (int copy = 0; copy < layout.copyCount(); copy++) {
            boolean own = layout.shards().index(copy).settings().get(REBALANCE) != null;
            overridden.set(copy, !allocatable(copy) || (own && !layout.leaving(layout.home(copy))));
        }
    }

    @Override
    public boolean allows(int copy, int to) {
        return !fixes(copy);
    }

    @Override
    public String refusal(int copy, int to) {
        Map<String, String> settings = layout.shards().index(copy).settings();
        String key = allocatable(copy) ? REBALANCE : ALLOCATE;
        return "its index sets " + key + "=" + settings.get(key);
    }

    @Override
    public boolean fixes(int copy) {
        return overridden.get(copy);
    }

    private boolean allocatable(int copy) {
        String allowed = layout.shards().index(copy).settings().get(ALLOCATE);
        return allowed == null
                || allowed.equalsIgnoreCase("all")
                || (allowed.equalsIgnoreCase("primaries") && layout.copy(copy).primary());
    }
}
