package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.state.placement.DataNode;
import java.util.Arrays;

/** A node holds one copy of a shard at most. With {@code same_shard.host}, so does a host. */
final class SameShard implements Rule {

    private final Layout layout;
    private final boolean byHost;

    SameShard(Layout layout) {
        this.layout = layout;
        byHost = layout.settings().flag("same_shard.host", false);
    }

    @Override
    public boolean allows(int copy, int to) {
        for (int sibling : layout.shards().siblings(copy)) {
            if (together(layout.nodeOf(sibling), to) || together(layout.source(sibling), to)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String refusal(int copy, int to) {
        boolean onNode = Arrays.stream(layout.shards().siblings(copy))
                .anyMatch(sibling -> layout.nodeOf(sibling) == to || layout.source(sibling) == to);
        return (onNode ? "" : "the host of ") + layout.node(to).name() + " already holds a copy of this shard";
    }

    private boolean together(int node, int to) {
        return node == to || (byHost && node != Layout.NOWHERE && shareHost(layout.node(node), layout.node(to)));
    }

    private static boolean shareHost(DataNode one, DataNode other) {
        return (one.ip() != null && one.ip().equals(other.ip()))
                || (one.host() != null && one.host().equals(other.host()));
    }
}
