package dev.ballast.placement.plan;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.state.placement.DataNode;
import org.jspecify.annotations.Nullable;

/**
 * What one node bears. Heat is busy threads a core.
 *
 * @param heat search and write heat together
 * @param diskUse the share of its disk that its copies take
 */
public record NodeLoad(
        String name,
        DataNode.@Nullable Stage stage,
        double heat,
        double searchHeat,
        double writeHeat,
        double diskUse,
        int count) {
    static NodeLoad of(Layout layout, int node) {
        return new NodeLoad(
                layout.node(node).name(),
                layout.node(node).stage(),
                layout.use(Load.HEAT, node),
                layout.use(Load.SEARCH, node),
                layout.use(Load.WRITE, node),
                layout.use(Load.DISK, node),
                layout.count(node));
    }
}
