package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import java.util.function.Predicate;

/** Accepts the steps that take no node over these peaks. A node that is over already may only gain what it loses. */
record Ceilings(Layout layout, Tier tier, Levels levels) implements Predicate<Step> {
    @Override
    public boolean test(Step step) {
        return holds(step, step.firstTo()) && (step.single() || holds(step, step.secondTo()));
    }

    private boolean holds(Step step, int node) {
        return holds(step, node, Load.HEAT) && holds(step, node, Load.DISK);
    }

    private boolean holds(Step step, int node, Load load) {
        double added = added(load, node, step.first(), step.firstTo())
                + (step.single() ? 0 : added(load, node, step.second(), step.secondTo()));
        return added <= 0
                || layout.load(load, node) + added <= levels.of(load) * tier.share(load, node) * (1 + Strain.ROUNDING);
    }

    private double added(Load load, int node, int copy, int to) {
        return Strain.sign(node, layout.nodeOf(copy), to) * layout.weight(load, copy);
    }
}
