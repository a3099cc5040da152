package dev.ballast.operators.policy;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.state.signal.NodeSignals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sizing for a tier with its data on its own disks: the node size stays, and the count changes by whole zones. */
final class LocalSizing implements Sizing {
    /** Placement repeats a shortfall for as long as it lasts. */
    private static final long SHORTFALL_MILLIS = 15 * Units.MINUTE;

    private final Tier tier;
    private final TierSettings settings;
    private final NodeCounts counts;
    private final LocalNeeds needs;

    LocalSizing(Tier tier, TierSettings settings) {
        this.tier = tier;
        this.settings = settings;
        long named = tier.byZone(tier.cluster().nodes()).keySet().stream()
                .filter(zone -> !zone.isEmpty())
                .count();
        this.counts = new NodeCounts((int) Math.max(named, tier.groups()), settings.minNodes(), settings.maxNodes());
        this.needs = new LocalNeeds(tier, settings);
    }

    @Override
    public Optional<Verdict> growth(Strain strain, Load load) {
        List<Verdict> verdicts = new ArrayList<>();
        List<Need> ingest = new ArrayList<>(List.of(needs.ingest(load, needs.meanWriteCores())));
        if (strain.callsForGrowth(tier, workingCores())) {
            int wanted = Math.max(nodes() + 1, Need.nodesFor(nodes() * strain.demandFactor(), 1));
            ingest.add(new Need(tier.size().withNodes(wanted), Reason.PUSH_BACK, strain.clause()));
        }
        ingest.removeIf(need -> need.size().nodes() <= nodes());
        if (!ingest.isEmpty()) {
            verdicts.add(growForIngest(Need.largest(ingest)));
        }
        Stream.of(needs.tierMemory(), needs.diskToGrow(1))
                .flatMap(Optional::stream)
                .filter(need -> need.size().nodes() > nodes())
                .forEach(need -> verdicts.add(growForData(need)));
        placement(SHORTFALL_MILLIS)
                .filter(need -> need.size().nodes() > nodes())
                .ifPresent(need -> verdicts.add(Settling.of(tier, settings)
                        .map(what -> Settling.hold(need, what))
                        .orElseGet(() -> growTo(need.size().nodes(), need))));
        if (nodes() < settings.minNodes()) {
            verdicts.add(growTo(counts.least(), minimum()));
        }
        needs.nodeMemoryShortage().ifPresent(verdicts::add);
        return verdicts.stream().reduce(LocalSizing::stronger);
    }

    private static Verdict stronger(Verdict first, Verdict second) {
        boolean secondWins = second.move() == Move.SCALE_UP
                && (first.move() == Move.HOLD || second.goal().exceeds(first.goal()));
        return secondWins ? second : first;
    }

    /** A node that holds no copy of a written shard takes no writes, so the written copies cap the count. */
    private Verdict growForIngest(Need need) {
        Optional<String> waitingFor = Settling.of(tier, settings);
        if (waitingFor.isPresent()) {
            return Settling.hold(need, waitingFor.get());
        }
        List<String> hot = tier.reporting().stream()
                .filter(node -> Tier.ingestLoad(node) > needs.writeCores(node))
                .map(NodeSignals::name)
                .toList();
        if (need.reason() == Reason.INGEST_LOAD && !Strain.widespread(hot, tier, workingCores())) {
            return Verdict.hold(
                    Reason.HOT_NODE,
                    need.sentence() + ", but the queue is on " + Words.names(hot) + " and other nodes have room. "
                            + Strain.SPREAD);
        }
        ShardLayout layout = tier.signals().lastLayout();
        int copies = layout != null ? layout.writtenCopies() : allCopies();
        int wanted = counts.up(need.size().nodes());
        if (wanted <= copies) {
            return growTo(wanted, need);
        }
        int primaries = Need.nodesFor(wanted, layout == null ? 1 : Math.max(1, layout.mostCopies()));
        String advice = "Only " + copies + " shard copies are being written, and further nodes would take no writes."
                + " Give the written indices " + primaries + " primaries or more in all, and roll over.";
        return counts.down(copies) > nodes()
                ? growTo(counts.down(copies), need).and(advice)
                : Verdict.hold(Reason.TOO_FEW_SHARDS, need.sentence() + ". " + advice);
    }

    private Verdict growForData(Need need) {
        if (need.size().nodes() > ClusterSample.MAX_NODES || counts.down(allCopies()) <= nodes()) {
            return Verdict.hold(
                    need.reason(),
                    need.sentence()
                            + ". More nodes of this size would not help; it takes larger ones, or less on them.");
        }
        // Disks grow with headroom, or a tier that fills steadily would be back at the limit at once.
        Need roomy = need.reason() == Reason.DISK
                ? needs.diskToGrow(1 + settings.headroom()).orElse(need)
                : need;
        int wanted = Math.min(counts.up(Math.min(roomy.size().nodes(), 2 * nodes())), counts.down(allCopies()));
        return Settling.of(tier, settings)
                .filter(what -> !tier.pending().isEmpty())
                .map(what -> Settling.hold(need, what))
                .orElseGet(() -> growTo(wanted, need));
    }

    private Verdict growTo(int wanted, Need need) {
        int allowed = Math.min(wanted, counts.most());
        String calls =
                need.sentence() + ", which calls for " + Words.count(wanted, "node") + "; the tier has " + nodes();
        if (allowed == wanted) {
            return Verdict.grow(tier.size().withNodes(wanted), need.reason(), calls + ".");
        }
        String limited = calls + " and max_nodes is " + settings.maxNodes() + ".";
        return allowed > nodes()
                ? Verdict.grow(tier.size().withNodes(allowed), need.reason(), limited)
                : Verdict.hold(Reason.AT_MAXIMUM, limited);
    }

    @Override
    public Need smallest(Load load, double headroom) {
        Need survivors = Need.largest(needs.all(load, 1 + headroom));
        int count = counts.toSurviveWith(survivors.size().nodes());
        String loss = ", and that must fit after losing " + (counts.zones() == 1 ? "a node" : "a zone");
        return Need.largest(List.of(
                new Need(tier.size().withNodes(count), survivors.reason(), survivors.clause() + loss),
                minimum(),
                placement(Units.DAY).orElse(minimum())));
    }

    /** One step more than a size at which no shard plan fitted, if there was one this lately. */
    private Optional<Need> placement(long withinMillis) {
        return Optional.ofNullable(tier.signals().shortfall())
                .filter(shortfall -> tier.time() - shortfall.time() <= withinMillis)
                .map(shortfall -> new Need(
                        tier.size().withNodes(counts.up(shortfall.nodes() + 1)),
                        Reason.PLACEMENT,
                        "no shard plan fits " + Words.count(shortfall.nodes(), "node") + " (" + shortfall.why() + ")"));
    }

    @Override
    public Need smallestSafe() {
        return Need.largest(List.of(Need.largest(needs.ofData(1)), minimum()));
    }

    @Override
    public Verdict shrinkTowards(Size goal, Reason reason, String explanation) {
        int count = nodes() - Math.max(goal.nodes(), counts.down(nodes() - 1));
        List<String> leaving = Departures.onePerZone(tier, Departures.first(tier, count));
        Verdict shrink = Verdict.shrink(tier.size().withNodes(nodes() - leaving.size()), reason, explanation, leaving);
        return Departures.unevenness(tier, leaving, goal).orElseGet(() -> Removal.attempt(tier, shrink));
    }

    private Need minimum() {
        return new Need(
                tier.size().withNodes(counts.least()), Reason.AT_MINIMUM, "min_nodes is " + settings.minNodes());
    }

    private int allCopies() {
        return requireNonNullElse(tier.cluster().shards(), ClusterSample.MAX_NODES);
    }

    @Override
    public double cores() {
        return needs.meanWriteCores() * nodes();
    }

    private double workingCores() {
        return needs.meanWriteCores() * tier.reporting().size();
    }

    private int nodes() {
        return tier.size().nodes();
    }
}
