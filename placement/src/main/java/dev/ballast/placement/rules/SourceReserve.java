package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.state.Words;

/**
 * A shard that is being written can double while it moves, since the files being sent cannot be deleted as they are
 * merged away. That must fit under the flood stage on the node that it leaves, and on the primary's, which sends them.
 */
final class SourceReserve implements Rule {

    private final Layout layout;
    private final double[] flood;

    SourceReserve(Layout layout) {
        this.layout = layout;
        flood = Watermark.FLOOD_STAGE.limits(layout);
    }

    @Override
    public boolean allows(int copy, int to) {
        return !written(copy) || (fits(copy) && fits(layout.shards().primary(copy)));
    }

    @Override
    public String refusal(int copy, int to) {
        int tight = fits(copy) ? layout.shards().primary(copy) : copy;
        int node = layout.nodeOf(tight);
        return "it is being written and can grow by " + Words.bytes(layout.weight(Load.DISK, tight))
                + " while it moves, which would take " + layout.node(node).name() + " past its flood stage of "
                + Words.bytes(flood[node]);
    }

    private boolean written(int copy) {
        return layout.weight(Load.WRITE, copy) > 0
                || layout.copy(copy).pinned()
                || layout.shards().index(copy).writeIndex();
    }

    private boolean fits(int copy) {
        int node = layout.nodeOf(copy);
        return layout.usedBytes(node) + layout.weight(Load.DISK, copy) <= flood[node];
    }
}
