package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;

/** A copy stays while it is held or under way, and while ILM or ISM works on its index. */
final class Hold implements Rule {

    private final Layout layout;

    Hold(Layout layout) {
        this.layout = layout;
    }

    @Override
    public boolean allows(int copy, int to) {
        return !fixes(copy);
    }

    @Override
    public String refusal(int copy, int to) {
        String hold = layout.copy(copy).hold();
        if (layout.source(copy) != Layout.NOWHERE) {
            return "it is already moving to " + layout.node(layout.nodeOf(copy)).name();
        }
        return hold == null ? String.valueOf(layout.shards().index(copy).busy()) : hold;
    }

    @Override
    public boolean fixes(int copy) {
        return layout.source(copy) != Layout.NOWHERE
                || layout.copy(copy).hold() != null
                || layout.shards().index(copy).busy() != null;
    }
}
