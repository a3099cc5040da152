package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.state.Words;

/** The target is under its low watermark now and under its high one afterwards, counting copies on their way. */
public final class DiskSpace implements Rule {

    private final Layout layout;
    private final double[] low;
    private final double[] high;

    DiskSpace(Layout layout) {
        this.layout = layout;
        low = Watermark.LOW.limits(layout);
        high = Watermark.HIGH.limits(layout);
    }

    @Override
    public boolean allows(int copy, int to) {
        return layout.usedBytes(to) <= low[to] && layout.usedBytes(to) + layout.weight(Load.DISK, copy) <= high[to];
    }

    @Override
    public String refusal(int copy, int to) {
        double used = layout.usedBytes(to);
        String node = layout.node(to).name();
        return used > low[to]
                ? node + " uses " + Words.bytes(used) + ", over its low watermark of " + Words.bytes(low[to])
                : node + " would use " + Words.bytes(used + layout.weight(Load.DISK, copy))
                        + ", over its high watermark of " + Words.bytes(high[to]);
    }

    public double lowBytes(int node) {
        return low[node];
    }

    public double highBytes(int node) {
        return high[node];
    }

    public boolean overfull(int node) {
        return layout.usedBytes(node) > high[node];
    }
}
