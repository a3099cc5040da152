package dev.ballast.placement.plan;

import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Peaks;
import java.util.List;

/**
 * How even one tier is.
 *
 * @param nodes in the snapshot's order, leaving ones included
 * @param meanHeat busy threads a core of the nodes that stay, were they even
 * @param meanDiskUse likewise, the share of a disk
 * @param counted the peaks after the goal's floors: over its {@code stopAt} only if a node is over a floor too
 * @param mustLeave copies on leaving nodes
 * @param overfull nodes over the high watermark
 * @param miscounted nodes outside their band of shard counts
 */
public record TierBalance(
        String name,
        DataTier tier,
        List<NodeLoad> nodes,
        double meanHeat,
        double meanDiskUse,
        Peaks peaks,
        Peaks counted,
        int mustLeave,
        int overfull,
        int miscounted) {
    static TierBalance of(Rules rules, Tier tier, Goal goal) {
        return new TierBalance(
                tier.name(),
                tier.dataTier(),
                tier.members()
                        .sorted()
                        .mapToObj(node -> NodeLoad.of(rules.layout(), node))
                        .toList(),
                tier.mean(Load.HEAT),
                tier.mean(Load.DISK),
                tier.peaks(),
                new Peaks(counted(tier, Load.HEAT, goal), counted(tier, Load.DISK, goal)),
                tier.mustLeave(),
                (int) tier.nodes().filter(rules.disk()::overfull).count(),
                (int) tier.nodes().filter(node -> rules.band().miss(node) > 0).count());
    }

    /** The higher of the two peaks that count. */
    public double countedPeak() {
        return Math.max(counted.heatPeak(), counted.diskPeak());
    }

    private static double counted(Tier tier, Load load, Goal goal) {
        return Math.max(1, tier.peak(load) * (Math.max(1, goal.stopAt()) / tier.goodEnough(load, goal)));
    }
}
