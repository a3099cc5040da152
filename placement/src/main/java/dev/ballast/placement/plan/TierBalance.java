package dev.ballast.placement.plan;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.state.placement.Peaks;
import java.util.List;

/**
 * How even one tier is.
 *
 * @param nodes in the snapshot's order, leaving ones included
 * @param meanHeat busy threads a core of the nodes that stay, were they even
 * @param meanDiskUse likewise, the share of a disk
 */
public record TierBalance(String name, List<NodeLoad> nodes, double meanHeat, double meanDiskUse, Peaks peaks) {
    static TierBalance of(Layout layout, Tier tier) {
        return new TierBalance(
                tier.name(),
                tier.members()
                        .sorted()
                        .mapToObj(node -> NodeLoad.of(layout, node))
                        .toList(),
                tier.mean(Load.HEAT),
                tier.mean(Load.DISK),
                tier.peaks());
    }
}
