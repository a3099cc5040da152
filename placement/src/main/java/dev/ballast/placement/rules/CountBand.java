package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import java.util.Arrays;
import java.util.List;

/**
 * A move takes no node's count out of the band, or further from it: 25% either side of even, and at least one copy.
 * On unequal nodes even may mean by node, by core or by disk, and the band spans all three. A drain overrides it.
 */
public final class CountBand implements Rule {
    private static final double WIDTH = 0.25;

    private final Layout layout;
    private final int[] fewest;
    private final int[] most;

    CountBand(Layout layout, List<Tier> tiers) {
        this.layout = layout;
        fewest = new int[layout.nodeCount()];
        most = new int[layout.nodeCount()];
        Arrays.fill(most, Integer.MAX_VALUE);
        tiers.forEach(this::measure);
    }

    @Override
    public boolean allows(int copy, int to) {
        int from = layout.nodeOf(copy);
        return layout.leaving(from) || (layout.count(from) > fewest[from] && layout.count(to) < most[to]);
    }

    @Override
    public String refusal(int copy, int to) {
        return describe(layout.count(to) < most[to] ? layout.nodeOf(copy) : to);
    }

    /** A node's count beside its band, as a clause. */
    public String describe(int node) {
        return layout.node(node).name() + " holds " + layout.count(node) + " copies, and should hold " + fewest[node]
                + " to " + most[node];
    }

    public int fewest(int node) {
        return fewest[node];
    }

    public int most(int node) {
        return most[node];
    }

    /** By how many copies a node is outside its band. */
    public int miss(int node) {
        return Math.max(0, Math.max(fewest[node] - layout.count(node), layout.count(node) - most[node]));
    }

    private void measure(Tier tier) {
        double copies = tier.members().map(layout::count).sum();
        double cores = tier.capacity(Load.HEAT);
        double disk = tier.capacity(Load.DISK);
        tier.nodes().forEach(node -> {
            double byCores = copies * layout.node(node).cores() / cores;
            double byDisk = copies * (double) layout.node(node).diskBytes() / disk;
            double least = Math.min(tier.mean(Load.COUNT), Math.min(byCores, byDisk));
            double greatest = Math.max(tier.mean(Load.COUNT), Math.max(byCores, byDisk));
            fewest[node] = (int) Math.max(0, Math.min(Math.ceil(least * (1 - WIDTH)), Math.floor(least) - 1));
            most[node] = (int) Math.max(Math.floor(greatest * (1 + WIDTH)), Math.ceil(greatest) + 1);
        });
    }
}
