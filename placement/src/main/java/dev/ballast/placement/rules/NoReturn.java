package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;

/** A copy does not go back to a node that it has lately left, and moves once in a plan. */
final class NoReturn implements Rule {

    private final Layout layout;

    NoReturn(Layout layout) {
        this.layout = layout;
    }

    @Override
    public boolean allows(int copy, int to) {
        return !layout.moved(copy)
                && !layout.node(to).name().equals(layout.copy(copy).cameFrom());
    }

    @Override
    public String refusal(int copy, int to) {
        return layout.moved(copy)
                ? "it has just been moved"
                : "it has lately left " + layout.node(to).name();
    }
}
