package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.state.placement.DataNode;

/** Nothing moves to a node that is older than the one it is on, or than its primary's. */
final class NodeVersion implements Rule {

    private final Layout layout;
    private final Version[] versions;

    NodeVersion(Layout layout) {
        this.layout = layout;
        versions = layout.snapshot().nodes().stream()
                .map(node -> Version.of(node.version()))
                .toArray(Version[]::new);
    }

    @Override
    public boolean allows(int copy, int to) {
        return !versions[to].known() || !versions[to].olderThan(versions[newest(copy)]);
    }

    @Override
    public String refusal(int copy, int to) {
        DataNode source = layout.node(newest(copy));
        return layout.node(to).name() + " runs " + layout.node(to).version() + ", older than " + source.version()
                + " on " + source.name();
    }

    private int newest(int copy) {
        int own = layout.nodeOf(copy);
        int primary = layout.nodeOf(layout.shards().primary(copy));
        return versions[own].olderThan(versions[primary]) ? primary : own;
    }
}
