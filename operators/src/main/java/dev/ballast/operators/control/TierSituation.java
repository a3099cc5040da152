package dev.ballast.operators.control;

import dev.ballast.operators.policy.Tier;
import dev.ballast.operators.policy.TierPolicy;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.operators.policy.Writers;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.Exclusions;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.signal.Tick;
import java.util.List;
import java.util.Optional;

/** A search tier, whose nodes are drained before they go. */
record TierSituation(String target, Tier tier, TierPolicy policy, TierRules rules, Standing standing)
        implements Situation {
    /** Exclusions are put right on this beat, until the cluster shows that they are. */
    private static final long EXCLUSION_BEAT_MILLIS = 10 * Units.SECOND;

    static Optional<Situation> of(Tick tick, TierRules rules, Standing standing) {
        if (tick.tier().cluster() == null) {
            return Optional.empty();
        }
        Tier tier = new Tier(tick.time(), tick.tier(), rules.policy().staleMillis());
        return Optional.of(
                new TierSituation(tick.target(), tier, new TierPolicy(tier, rules.policy()), rules, standing));
    }

    @Override
    public long time() {
        return tier.time();
    }

    @Override
    public Size size() {
        return tier.size();
    }

    @Override
    public long sampledAt() {
        return tier.cluster().time();
    }

    @Override
    public Optional<ManagedBy> resource() {
        return Optional.ofNullable(tier.cluster().managedBy());
    }

    @Override
    public boolean replacedAfter(long time) {
        return false;
    }

    @Override
    public Progress begin(Procedure procedure, Verdict verdict) {
        return verdict.leaving().isEmpty()
                        || resource().filter(ManagedBy::drainsItself).isPresent()
                ? Progress.sending(procedure, verdict, action(Action.Kind.RESIZE, verdict.goal(), List.of()))
                : Drain.start(procedure, verdict, this);
    }

    @Override
    public Progress prepare(Procedure procedure, Change change) {
        return Drain.advance(procedure, change, this);
    }

    @Override
    public Progress finish(Progress progress) {
        Progress told = Drain.departure(progress.procedure(), this)
                .map(departure -> progress.telling(List.of(departure)))
                .orElse(progress);
        return told.action() != null
                ? told
                : Drain.cleanUp(told.procedure(), this).map(told::doing).orElse(told);
    }

    @Override
    public Optional<Link> link() {
        Writers writers = Writers.of(tier);
        return writers.jobs().isEmpty() ? Optional.empty() : Optional.of(new TierLink(target, tier, writers, rules));
    }

    Optional<Exclusions> exclusions() {
        return Optional.ofNullable(tier.cluster().exclusions());
    }

    boolean onExclusionBeat() {
        return time() % EXCLUSION_BEAT_MILLIS == 0;
    }

    Action action(Action.Kind kind, Size to, List<String> nodes) {
        return new Action(target, time(), kind, tier.size(), to, nodes, generation(), null, null);
    }
}
