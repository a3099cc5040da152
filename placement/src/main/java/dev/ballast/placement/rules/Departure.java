package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.state.placement.DataNode;

/** A node that is leaving or shutting down takes nothing. */
final class Departure implements Rule {

    private final Layout layout;

    Departure(Layout layout) {
        this.layout = layout;
    }

    @Override
    public boolean allows(int copy, int to) {
        return !layout.leaving(to) && layout.node(to).stage() != DataNode.Stage.SHUTTING_DOWN;
    }

    @Override
    public String refusal(int copy, int to) {
        return layout.node(to).name() + (layout.leaving(to) ? " is being drained" : " is shutting down");
    }
}
