package dev.ballast.placement.plan;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Asks the rules what one more node could take, so that nodes are asked for only where they would help. */
final class Newcomer {
    private Newcomer() {}

    /** Whether an empty twin of a node could take any of these copies from where they now are. */
    static boolean couldTake(Layout layout, int model, IntStream copies) {
        Snapshot snapshot = layout.snapshot();
        if (snapshot.nodes().size() == Snapshot.MAX_NODES) {
            return false;
        }
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "new-" + number)
                .filter(candidate -> layout.nodeNamed(candidate) == Layout.NOWHERE)
                .findFirst()
                .orElseThrow();
        DataNode like = layout.node(model);
        List<DataNode> nodes = new ArrayList<>(snapshot.nodes());
        nodes.add(new DataNode(
                name,
                like.cores(),
                like.diskBytes(),
                0,
                like.attributes(),
                like.roles(),
                null,
                null,
                null,
                like.version(),
                DataNode.Stage.FILLING));
        Layout grown = Layout.of(new Snapshot(snapshot.settings(), nodes, snapshot.shards(), snapshot.indices()));
        Rules rules = Rules.withoutPinsAndBand(grown);
        for (int copy = 0; copy < layout.copyCount(); copy++) {
            grown.move(copy, layout.nodeOf(copy));
        }
        return copies.anyMatch(copy -> !followsNodes(layout, copy) && rules.allows(copy, layout.nodeCount()));
    }

    /** Such an index would answer a new node with a new replica. */
    private static boolean followsNodes(Layout layout, int copy) {
        return layout.shards()
                .index(copy)
                .settings()
                .getOrDefault("index.auto_expand_replicas", "")
                .endsWith("all");
    }
}
