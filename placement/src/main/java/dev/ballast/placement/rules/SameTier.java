package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Tier;
import java.util.Arrays;
import java.util.List;

/** A copy stays in its tier. Moving it to another is the work of ILM or ISM. */
final class SameTier implements Rule {

    private final Layout layout;
    private final int[] tierOf;

    SameTier(Layout layout, List<Tier> tiers) {
        this.layout = layout;
        tierOf = new int[layout.nodeCount()];
        Arrays.fill(tierOf, Layout.NOWHERE);
        for (int tier = 0; tier < tiers.size(); tier++) {
            for (int node : tiers.get(tier).members().toArray()) {
                tierOf[node] = tier;
            }
        }
    }

    @Override
    public boolean allows(int copy, int to) {
        return !fixes(copy) && tierOf[layout.nodeOf(copy)] == tierOf[to];
    }

    @Override
    public String refusal(int copy, int to) {
        String source = layout.node(layout.nodeOf(copy)).name();
        return fixes(copy)
                ? source + " is in no tier that Ballast balances"
                : layout.node(to).name() + " is not in the tier of " + source;
    }

    @Override
    public boolean fixes(int copy) {
        return tierOf[layout.nodeOf(copy)] == Layout.NOWHERE;
    }
}
