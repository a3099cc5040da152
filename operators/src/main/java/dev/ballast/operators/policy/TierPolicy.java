package dev.ballast.operators.policy;

import dev.ballast.operators.adaptive.Spending;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.Pin;
import dev.ballast.state.control.PolicyState;
import dev.ballast.state.control.Window;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.learn.Learned;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.state.sample.Vitals;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A tier's policy at one tick. It grows at once, and shrinks through the {@link Gate}. Under {@code ingest-load} it
 * sizes for the load that is measured, and under {@code adaptive} a {@link ForecastRule} looks ahead of that.
 */
public final class TierPolicy implements Policy {
    /** The day's history outlives a restart of the controller, and not an outage that could hide a peak. */
    private static final long DAY_GAP_MILLIS = Units.HOUR;

    private final Tier tier;
    private final TierSettings settings;
    private final Sizing sizing;
    private final Strain strain;

    public TierPolicy(Tier tier, TierSettings settings) {
        this.tier = tier;
        this.settings = settings;
        this.sizing = Sizing.of(tier, settings);
        this.strain = Strain.of(tier);
    }

    @Override
    public Evaluation evaluate(PolicyState state) {
        Learned learned = TierLearner.advance(state.learned(), tier, settings, strain, sizing.cores());
        Evaluation judged = judge(state, ForecastRule.of(tier, learned, sizing.cores()));
        Verdict verdict = judged.verdict();
        return new Evaluation(
                verdict, judged.state().knowing(Spending.after(learned, verdict.move(), verdict.reason())));
    }

    private Evaluation judge(PolicyState state, Optional<ForecastRule> rule) {
        Load measured = Load.measured(tier, 0);
        Optional<Verdict> growth =
                sizing.growth(strain, rule.flatMap(ForecastRule::growth).orElse(measured));

        Optional<Verdict> gap = gaps();
        if (growth.isEmpty() && gap.isPresent()) {
            return new Evaluation(gap.get(), PolicyState.ofTier(Window.EMPTY, state.day()));
        }
        Optional<Verdict> tooSmall = growth.or(strain::objection);
        if (tooSmall.isPresent()) {
            return new Evaluation(tooSmall.get(), PolicyState.ofTier(Window.EMPTY, day(state, tier.size())));
        }

        Need need = sizing.smallest(
                rule.isPresent() ? measured : Load.measured(tier, settings.headroom()), settings.headroom());
        Window day = day(state, need.size());
        if (!tier.size().exceeds(need.size())) {
            return new Evaluation(rightSize(need), PolicyState.ofTier(Window.EMPTY, day));
        }

        Gate gate =
                Gate.asking(need.size(), state.gate(), tier.signals().sizeSince(), tier.time(), settings.gateMillis());
        Optional<Payback> payback = rule.map(known -> known.payback(
                state.surplus(),
                gate,
                load -> sizing.smallest(load, settings.headroom()).size()));
        Verdict verdict = gate.decide(
                need.sentence() + ". " + need.size() + " would do" + spare() + ".",
                payback.map(known -> known.waivedIf(tier.size().nodes() > settings.maxNodes())),
                (to, why) -> shrink(to, why, day));
        return new Evaluation(
                verdict,
                PolicyState.ofTier(gate.window(), day)
                        .with(payback.map(Payback::surplus).orElse(null)));
    }

    private Verdict rightSize(Need need) {
        String takes = need.size().nodes() > ClusterSample.MAX_NODES
                ? "No number of these nodes gives that"
                : "That takes " + need.size() + spare();
        return Verdict.hold(
                Reason.RIGHT_SIZE,
                need.sentence() + ". "
                        + (need.size().exceeds(tier.size())
                                ? takes
                                        + ", so the tier does not shrink. It grows only when the load itself no longer fits."
                                : "Nothing smaller than " + tier.size() + " would do" + spare() + "."));
    }

    private Verdict shrink(Size to, String why, Window day) {
        Verdict verdict = sizing.shrinkTowards(to, Reason.OVERSIZED, why);
        return verdict.move() == Move.SCALE_DOWN ? slowDrain(verdict, day).orElse(verdict) : verdict;
    }

    /** Where a drain outlasts the gate, following the day's ups and downs would keep the disks busy all day. */
    private Optional<Verdict> slowDrain(Verdict shrink, Window day) {
        ShardLayout layout = tier.cluster().shardLayout();
        if (settings.storage() == TierSettings.Storage.REMOTE
                || layout == null
                || layout.recoveryBytesPerSecond() == 0) {
            return Optional.empty();
        }
        double bytes = shrink.leaving().stream()
                .flatMap(node -> tier.vitals(node).stream())
                .mapToDouble(Vitals::shardBytes)
                .max()
                .orElse(0);
        long drainMillis = (long) (bytes / layout.recoveryBytesPerSecond() * Units.SECOND);
        long known = day.runMillis(tier.time());
        if (drainMillis <= settings.gateMillis()
                || (known >= Units.DAY && !day.largest().exceeds(shrink.goal()))) {
            return Optional.empty();
        }
        return Optional.of(Verdict.hold(
                Reason.SLOW_DRAIN,
                "Draining " + Words.bytes(bytes) + " would take " + Words.duration(drainMillis) + ", longer than the"
                        + " gate, so the tier stays at what the last 24h needed"
                        + (known >= Units.DAY
                                ? ": " + day.largest()
                                : ", of which " + Words.duration(known) + " is known")
                        + "."));
    }

    @Override
    public Verdict towards(Pin pin) {
        Size goal = pinned(pin);
        String pinned = "Pinned to " + goal + " until " + Words.time(pin.until()) + ".";
        if (goal.matches(tier.size())) {
            return Verdict.hold(Reason.PINNED, pinned);
        }
        if (goal.exceeds(tier.size()) && goal.nodes() >= tier.size().nodes()) {
            return Verdict.grow(goal, Reason.PINNED, pinned);
        }
        Verdict step = gaps().orElseGet(() -> sizing.shrinkTowards(goal, Reason.PINNED, pinned));
        if (step.move() == Move.SCALE_DOWN) {
            step = unsafe(step.goal()).orElse(step);
        }
        return step.move() == Move.HOLD ? Verdict.hold(step.reason(), pinned + " " + step.explanation()) : step;
    }

    /** Why a drain must stop. It allows no headroom, so a drain's own cost does not end it. */
    public Optional<String> objectionTo(Change change, Optional<Pin> pin) {
        Size to = change.to();
        if (pin.isPresent() && pinned(pin.get()).exceeds(to)) {
            return Optional.of("The tier is pinned to " + pinned(pin.get()) + ".");
        }
        Load measured = Load.measured(tier, 0);
        Optional<Verdict> tooSmall =
                sizing.growth(strain, measured).or(strain::objection).filter(verdict -> pin.isEmpty());
        if (tooSmall.isPresent()) {
            return tooSmall.map(Verdict::explanation);
        }
        ShardHealth health = tier.cluster().shardHealth();
        if (health != null && health.status() == ShardHealth.Status.RED) {
            return Optional.of("The cluster is red.");
        }
        // When no node reports it is the collector that is away, and a long drain should outlast that.
        List<String> lost = tier.absent().stream()
                .filter(node -> !change.drained().contains(node))
                .toList();
        if (!lost.isEmpty() && !tier.reporting().isEmpty()) {
            return Optional.of("The tier has lost " + Words.names(lost) + ".");
        }
        if (gaps().isPresent()) {
            return Optional.empty();
        }
        Need need = pin.isPresent() ? sizing.smallestSafe() : sizing.smallest(measured, 0);
        return Optional.of(need.sentence() + ", which needs " + need.size() + ".")
                .filter(why -> need.size().exceeds(to));
    }

    public Optional<Verdict> gaps() {
        return Gaps.in(tier, settings);
    }

    @Override
    public Map<String, Double> signals(PolicyState state) {
        Map<String, Double> signals = Policy.noSignals();
        if (!tier.reporting().isEmpty()) {
            signals.put("ingest_load", tier.ingestLoad());
            signals.put("busy_threads", tier.busyThreads());
            signals.put("queued_load", tier.queuedLoad());
            signals.put("refused_share", strain.refusedShare());
        }
        signals.put("nodes_reporting", (double) tier.reporting().size());
        signals.put("node_memory_needed_gb", settings.memory().nodeBytes(tier.cluster()) / Units.GB);
        signals.put("tier_memory_needed_gb", settings.memory().tierBytes(tier.cluster()) / Units.GB);

        ForecastRule.of(tier, state.learned(), sizing.cores()).ifPresent(rule -> rule.addSignals(signals));
        return signals;
    }

    private Size pinned(Pin pin) {
        int nodes = Math.max(
                settings.minNodes(), Math.min(settings.maxNodes(), pin.size().count()));
        boolean choosesMemory =
                settings.storage() == TierSettings.Storage.REMOTE && pin.size().memoryGb() > 0;
        return (choosesMemory ? pin.size() : tier.size()).withNodes(nodes);
    }

    private Optional<Verdict> unsafe(Size to) {
        Need need = sizing.smallestSafe();
        return need.size().exceeds(to)
                ? Optional.of(Verdict.hold(need.reason(), need.sentence() + ", which needs " + need.size() + "."))
                : Optional.empty();
    }

    private Window day(PolicyState state, Size needed) {
        return state.day().add(tier.time(), needed, Units.DAY, DAY_GAP_MILLIS);
    }

    private String spare() {
        return settings.objective() == null ? " with " + Words.percent(settings.headroom()) + " headroom" : "";
    }
}
