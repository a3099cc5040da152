package dev.ballast.state.placement;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.IsoTime;
import java.util.List;
import java.util.Map;

/**
 * One reading of a cluster, with counters where a {@link Snapshot} has heat.
 *
 * @param time when the copies were asked for
 * @param settings those that bear on allocation; one that is absent has its default
 */
public record Survey(
        @IsoTime long time,
        Map<String, String> settings,
        List<DataNode> nodes,
        List<IndexInfo> indices,
        List<CopyReading> copies) {
    public Survey {
        settings = requireNonNullElse(settings, Map.of());
        nodes = requireNonNullElse(nodes, List.of());
        indices = requireNonNullElse(indices, List.of());
        copies = requireNonNullElse(copies, List.of());
    }
}
