package dev.ballast.simulator.peers;

import dev.ballast.state.Size;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.Sample;
import java.util.List;

/** A peer's one action. It expects nothing, and leaves it to a tier's operator to empty the nodes that go. */
public final class Resize {
    private Resize() {}

    public static Action after(Sample sample, Size from, Size to) {
        return new Action(sample.target(), sample.time(), Action.Kind.RESIZE, from, to, List.of(), null, null, null);
    }
}
