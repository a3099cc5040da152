package dev.ballast.operators.policy;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Sizing for a tier whose data is in an object store: any size on the ladder is one step away. */
final class RemoteSizing implements Sizing {
    private final Tier tier;
    private final TierSettings settings;
    private final Ladder ladder;
    private final List<Size> sizes;
    private final Size current;

    RemoteSizing(Tier tier, TierSettings settings) {
        this.tier = tier;
        this.settings = settings;
        this.ladder = settings.ladder();
        this.sizes = ladder.sizes(new NodeCounts(tier.groups(), settings.minNodes(), settings.maxNodes()));
        this.current = ladder.nominal(tier.size());
    }

    /** One thing that a size must cover. */
    private record Demand(Reason reason, String clause, Predicate<Size> coveredBy) {}

    @Override
    public Optional<Verdict> growth(Strain strain, Load load) {
        if (tier.size().memoryGb() == 0) {
            return Optional.of(Verdict.hold(
                    Reason.MISSING_DATA,
                    "A remote tier cannot be sized without node_memory_gb in its cluster sample."));
        }
        List<Demand> demands = demands(load, 0);
        Optional<String> waitingFor = Optional.empty();
        Demand pushBack = new Demand(
                Reason.PUSH_BACK,
                strain.clause(),
                size -> size.exceeds(current) && Need.fits(cores(current) * strain.demandFactor(), cores(size)));
        if (strain.callsForGrowth(tier, cores(current))) {
            waitingFor = Settling.of(tier, settings);
            if (waitingFor.isEmpty()) {
                demands.add(pushBack);
            }
        }
        demands.removeIf(demand -> demand.coveredBy().test(current));
        if (demands.isEmpty()) {
            return waitingFor.map(what -> Settling.hold(need(pushBack, sizes), what));
        }
        return Optional.of(growFor(demands));
    }

    /** Growth never takes a node or memory away: from a size off the ladder, it keeps what there is. */
    private Verdict growFor(List<Demand> unmet) {
        List<Size> larger = sizes.stream()
                .map(size -> new Size(
                        Math.max(size.nodes(), current.nodes()), Math.max(size.memoryGb(), current.memoryGb())))
                .filter(size -> size.exceeds(current))
                .toList();
        if (larger.isEmpty()) {
            return Verdict.hold(
                    Reason.AT_MAXIMUM,
                    need(unmet.get(0), sizes).sentence() + ", which is more than " + current
                            + " gives, and the ladder and max_nodes allow nothing larger.");
        }
        Need need =
                Need.largest(unmet.stream().map(demand -> need(demand, larger)).toList());
        boolean enough = unmet.stream().allMatch(demand -> demand.coveredBy().test(need.size()));
        return Verdict.grow(
                need.size(),
                need.reason(),
                need.sentence() + ", which is more than " + described(current) + " gives. " + described(need.size())
                        + (enough
                                ? " is the smallest size that covers it."
                                : " is the most that helps within the limits."));
    }

    @Override
    public double cores() {
        return cores(current);
    }

    @Override
    public Need smallest(Load load, double headroom) {
        return Need.largest(demands(load, headroom).stream()
                .map(demand -> need(demand, sizes))
                .toList());
    }

    @Override
    public Need smallestSafe() {
        return new Need(sizes.get(0), Reason.AT_MINIMUM, "the smallest size is " + sizes.get(0));
    }

    @Override
    public Verdict shrinkTowards(Size goal, Reason reason, String explanation) {
        // The gate may hold a size from before the limits were changed.
        Size to = goal.nodes() < sizes.get(0).nodes() || sizes.get(0).exceeds(goal) ? sizes.get(0) : goal;
        if (to.matches(current)) {
            return Verdict.hold(Reason.AT_MINIMUM, smallestSafe().sentence() + ".");
        }
        return Removal.attempt(
                tier, Verdict.shrink(to, reason, explanation, Departures.first(tier, current.nodes() - to.nodes())));
    }

    private List<Demand> demands(Load load, double headroom) {
        double factor = 1 + headroom;
        double nodeBytes = settings.memory().nodeBytes(tier.cluster());
        double tierBytes = settings.memory().tierBytes(tier.cluster());
        int least = sizes.get(0).nodes();
        return new ArrayList<>(List.of(
                new Demand(load.reason(), load.clause(), size -> Need.fits(load.withSpare(), cores(size))),
                new Demand(
                        Reason.NODE_MEMORY,
                        "each node needs " + Words.bytes(nodeBytes) + " for the cluster's indices",
                        size -> Need.fits(nodeBytes * factor / Units.GB, size.memoryGb())),
                new Demand(
                        Reason.TIER_MEMORY,
                        "the tier needs " + Words.bytes(tierBytes) + " for its shards and mappings",
                        size -> Need.fits(tierBytes * factor / Units.GB, size.totalMemoryGb())),
                new Demand(
                        Reason.AT_MINIMUM,
                        "the minimum is " + Words.count(least, "node"),
                        size -> size.nodes() >= least)));
    }

    /** The first size that covers a demand, or else the last that brings it any nearer. */
    private static Need need(Demand demand, List<Size> among) {
        Size last = among.get(among.size() - 1);
        Predicate<Size> best =
                demand.reason() == Reason.NODE_MEMORY ? size -> size.memoryGb() == last.memoryGb() : last::equals;
        for (Size size : among) {
            if (demand.coveredBy().test(size) || best.test(size)) {
                return new Need(size, demand.reason(), demand.clause());
            }
        }
        return new Need(last, demand.reason(), demand.clause());
    }

    private double cores(Size size) {
        return size.nodes() * ladder.coresEach(size);
    }

    private String described(Size size) {
        return size + " (" + Words.number(cores(size)) + " cores)";
    }
}
