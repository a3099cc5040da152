package dev.ballast.cli.input;

import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.state.Json;
import dev.ballast.state.Require;
import dev.ballast.state.input.SavedText;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Reads a snapshot. */
final class SnapshotJson {
    /** The settings are taken as the cluster prints them too: nested, or with lists. */
    private record Saved(
            @Nullable ObjectNode settings,
            @Nullable Bounded<DataNode> nodes,
            @Nullable Bounded<Copy> shards,
            @Nullable Bounded<IndexInfo> indices) {}

    /** Stops the reading of an overlong list at once, and not when all of it is in memory. */
    private static final class Bounded<T> extends ArrayList<T> {
        private static final long serialVersionUID = 1;

        @Override
        public boolean add(T item) {
            Require.that(size() < Snapshot.MAX_COPIES, "a list may have " + Snapshot.MAX_COPIES + " entries at most");
            return super.add(item);
        }
    }

    private SnapshotJson() {}

    static Snapshot read(SavedText text) {
        Saved saved = text.json(parser -> Json.PART.forType(Saved.class).readValue(parser));
        if (saved.nodes == null || saved.shards == null) {
            throw new IllegalArgumentException("is a JSON object with no list of "
                    + (saved.nodes == null ? "nodes" : "shards") + "; accepted: " + SavedCluster.KINDS);
        }
        List<IndexInfo> indices = saved.indices == null ? List.of() : saved.indices;
        noNull("nodes", saved.nodes);
        noNull("indices", indices);
        for (DataNode node : saved.nodes) {
            noNull("attributes of " + node.name(), node.attributes().values());
            noNull("roles of " + node.name(), node.roles());
        }
        indices.forEach(
                index -> noNull("settings of " + index.name(), index.settings().values()));
        return new Snapshot(
                saved.settings == null ? Map.of() : ClusterSettings.flat(saved.settings),
                saved.nodes,
                saved.shards,
                indices);
    }

    private static void noNull(String what, Collection<?> values) {
        Require.that(values.stream().allMatch(Objects::nonNull), "there is a null among the " + what);
    }
}
