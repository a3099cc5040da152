package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Awareness;

/** For one awareness attribute, the load that each of a tier's zones can never pass to another. */
public final class Zones {
    private final Awareness awareness;
    private final Tier tier;
    private final Load load;
    private final double[] kept;
    private final double[] shares;

    public Zones(Layout layout, Awareness awareness, Tier tier, Load load) {
        this.awareness = awareness;
        this.tier = tier;
        this.load = load;
        kept = new double[layout.nodeCount()];
        shares = new double[layout.nodeCount()];
        tier.nodes().forEach(node -> {
            shares[awareness.zone(node)] += tier.share(load, node);
            for (int copy : layout.copiesOn(node)) {
                kept[awareness.zone(node)] += awareness.confines(copy) ? layout.weight(load, copy) : 0;
            }
        });
    }

    /** What a node's zone must keep, over the zone's share. Some node there has at least this ratio. */
    public double ratio(int node) {
        return ratio(node, 0);
    }

    public double peak() {
        return tier.nodes().mapToDouble(this::ratio).max().orElse(0);
    }

    /** The same with a second node like this one, measured against the shares as they are now. */
    public double peakWithTwinOf(int model) {
        return tier.nodes()
                .mapToDouble(node ->
                        ratio(node, awareness.zone(node) == awareness.zone(model) ? tier.share(load, model) : 0))
                .max()
                .orElse(0);
    }

    private double ratio(int node, double extraShare) {
        int zone = awareness.zone(node);
        return kept[zone] == 0 ? 0 : kept[zone] / (shares[zone] + extraShare);
    }
}
