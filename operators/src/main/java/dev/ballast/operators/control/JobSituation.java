package dev.ballast.operators.control;

import dev.ballast.operators.fleet.Fleet;
import dev.ballast.operators.fleet.FleetLimits;
import dev.ballast.operators.job.Job;
import dev.ballast.operators.job.JobPolicy;
import dev.ballast.operators.policy.Gaps;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.control.RescaleGuard;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.Claim;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.SinkSample;
import dev.ballast.state.sample.Turn;
import dev.ballast.state.signal.Links;
import dev.ballast.state.signal.Tick;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A streaming job, which is rescaled when that is safe and its fleet gives it a turn.
 *
 * @param turn the fleet's latest answer, if it is still good
 */
record JobSituation(String target, Job job, JobPolicy policy, JobRules rules, Standing standing, Optional<Turn> turn)
        implements Situation {

    /** A job that never gets its workers must not keep its fleet waiting for ever. */
    private static final long LONGEST_TURN_MILLIS = 10 * Units.MINUTE;

    static Optional<Situation> of(Tick tick, JobRules rules, Standing standing) {
        if (tick.job() == null) {
            return Optional.empty();
        }
        Job job = new Job(tick.time(), tick.job(), sink(tick, rules));
        JobPolicy policy = new JobPolicy(job, rules.policy(), Gaps.fault(tick.tier(), tick.time()));
        Optional<Turn> turn = tick.feedback().stream()
                .flatMap(feedback -> Stream.ofNullable(feedback.turn()))
                .reduce((earlier, later) -> later)
                .filter(answer -> Math.abs(tick.time() - answer.time()) <= Fleet.TURN_MILLIS);
        return Optional.of(new JobSituation(tick.target(), job, policy, rules, standing, turn));
    }

    /** Restored state may hold the word of a tier that the job no longer names. */
    private static @Nullable SinkSample sink(Tick tick, JobRules rules) {
        Links links = tick.tier().links();
        return links == null
                ? null
                : links.sinkAt(tick.time())
                        .filter(word -> word.tier().equals(rules.writesTo()))
                        .orElse(null);
    }

    @Override
    public Optional<Link> link() {
        return rules.writesTo() == null ? Optional.empty() : Optional.of(new JobLink(target, rules.writesTo(), job));
    }

    @Override
    public long time() {
        return job.time();
    }

    @Override
    public Size size() {
        return job.size();
    }

    @Override
    public long sampledAt() {
        return job.sample().time();
    }

    @Override
    public Optional<ManagedBy> resource() {
        return Optional.ofNullable(job.sample().managedBy());
    }

    /** A resource outlives its job's redeploys, and keeps the size unless Flink drops it. */
    @Override
    public boolean replacedAfter(long time) {
        JobRun run = job.sample().run();
        return (resource().isEmpty() || (run != null && Boolean.TRUE.equals(run.sizeDropped())))
                && job.signals().marks().deployedAt() > time;
    }

    @Override
    public Progress begin(Procedure procedure, Verdict verdict) {
        JobRun run = job.sample().run();
        Optional<RescaleGuard.Objection> objection = Optional.ofNullable(run).flatMap(rules.guard()::objection);
        if (objection.isPresent()) {
            return Progress.withheld(
                    procedure, objection.get().reason(), objection.get().explanation(), verdict);
        }
        if (resource().filter(seen -> !seen.settled()).isPresent()) {
            return Progress.withheld(
                    procedure, Reason.UNSETTLED, "The Kubernetes resource is still rolling out a change.", verdict);
        }
        if (rules.fleet() == null) {
            return send(procedure, verdict);
        }
        Optional<Size> granted = turn.map(Turn::workers).flatMap(most -> policy.within(verdict.goal(), most));
        String answer =
                turn.map(Turn::explanation).filter(said -> !said.isEmpty()).orElse("Asking the fleet for a turn.");
        if (granted.isEmpty()) {
            return Progress.withheld(procedure, Reason.FLEET, answer, verdict)
                    .claiming(new Claim(
                            rules.fleet().key(),
                            time(),
                            target,
                            size().count(),
                            false,
                            verdict.goal().count(),
                            policy.leastStep(verdict.goal())));
        }
        return send(
                procedure,
                granted.get().equals(verdict.goal())
                        ? verdict
                        : Verdict.grow(granted.get(), verdict.reason(), verdict.explanation())
                                .and(answer));
    }

    /** Only a target that was a search tier when it was stored can be draining. */
    @Override
    public Progress prepare(Procedure procedure, Change change) {
        return Progress.hold(procedure.with(null), Reason.DRAIN_ABORTED, "The target is no longer a search tier.");
    }

    /** A turn lapses unless it is renewed, so a lost message heals. */
    @Override
    public Progress finish(Progress progress) {
        FleetLimits fleet = rules.fleet();
        if (fleet == null || progress.claim() != null) {
            return progress;
        }
        Change change = progress.procedure().change();
        boolean rescaling = change != null
                && time() - change.since() < LONGEST_TURN_MILLIS
                && (change.phase() != Change.Phase.LANDED || !job.arrived());
        boolean counted = fleet.totalWorkers() != null
                && time() % Fleet.BEAT_MILLIS == 0
                && time() - sampledAt() < Fleet.FORGET_MILLIS;
        return rescaling || counted
                ? progress.claiming(new Claim(fleet.key(), time(), target, size().count(), rescaling, null, 0))
                : progress;
    }

    private Progress send(Procedure procedure, Verdict verdict) {
        String id = Optional.ofNullable(job.sample().run()).map(JobRun::id).orElse(null);
        return Progress.sending(
                procedure,
                verdict,
                new Action(
                        target, time(), Action.Kind.RESIZE, size(), verdict.goal(), List.of(), generation(), id, null));
    }
}
