package dev.ballast.operators.control;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.operators.policy.Gaps;
import dev.ballast.operators.policy.Policy;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Size;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.ControlState;
import dev.ballast.state.control.LinkState;
import dev.ballast.state.control.PolicyState;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.control.Said;
import dev.ballast.state.control.ShadowState;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.StandingSample;
import dev.ballast.state.signal.Tick;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One tick of one target, as a pure function: feedback, then the policy, then the procedure. */
public final class Controller {

    private Controller() {}

    /** The state for the next tick, and what this one decided. */
    public record Result(ControlState state, Step step) {}

    public static Result decide(Tick tick, ControlState stored, TargetRules rules) {
        boolean silent = tick.kind() != Tick.Kind.DUE;
        ControlState state = silent ? stored : withFeedback(rewound(stored, tick), tick);
        Optional<Situation> seen = situation(tick, rules, state.standing());
        if (silent || seen.isEmpty()) {
            Verdict hold = silent
                    ? Verdict.hold(Reason.SILENT, Gaps.silence(rules.kind()))
                    : Verdict.hold(Reason.MISSING_DATA, unseen(rules.kind()) + Gaps.fault(tick.tier(), tick.time()));
            return report(
                    tick,
                    seen.map(Situation::size).orElse(null),
                    state,
                    Progress.of(state.procedure(), hold),
                    Map.of());
        }
        Result own = decide(tick, state, seen.get());
        Shadow shadow = rules.shadow();
        return shadow == null
                ? own
                : shadow.beside(
                        own,
                        state,
                        tick,
                        situation(tick, shadow.rules(), state.standing()).orElseThrow());
    }

    private static Optional<Situation> situation(Tick tick, TargetRules rules, Standing standing) {
        return rules instanceof JobRules job
                ? JobSituation.of(tick, job, standing)
                : TierSituation.of(tick, (TierRules) rules, standing);
    }

    private static Result decide(Tick tick, ControlState state, Situation now) {
        Policy.Evaluation evaluation = now.policy().evaluate(state.policy().knowing(state.learned()));
        Verdict wish = now.pin().map(now.policy()::towards).orElse(evaluation.verdict());
        Optional<Link> link = now.link();
        if (link.isPresent()) {
            return linked(tick, state, now, link.get(), new Policy.Evaluation(wish, evaluation.state()));
        }
        Progress progress = Actor.advance(state.procedure(), wish, now);
        ControlState evaluated = new ControlState(
                tick.time(), evaluation.state(), progress.procedure(), state.standing(), state.said(), null, null);
        return report(tick, now.size(), evaluated, progress, signals(now, evaluation.state(), Map.of()));
    }

    /** The rest of a tick, for either end of {@code writes_to}. */
    private static Result linked(Tick tick, ControlState state, Situation now, Link link, Policy.Evaluation wish) {
        LinkState before = requireNonNullElse(state.link(), LinkState.START);
        Progress progress = Actor.advance(state.procedure(), link.check(wish.verdict(), before), now);
        Link.Told told = link.tell(wish.verdict(), progress, before);
        Said said = told.news() ? null : state.said();
        ControlState evaluated = new ControlState(
                tick.time(), wish.state(), progress.procedure(), state.standing(), said, told.state(), null);
        return report(
                tick,
                now.size(),
                evaluated,
                progress.telling(told.messages()),
                signals(now, wish.state(), link.signals()));
    }

    private static String unseen(TargetKind kind) {
        return kind == TargetKind.JOB
                ? "No job sample has said how many workers the job has."
                : "No cluster sample has said which nodes the tier has.";
    }

    static Map<String, Double> signals(Situation now, PolicyState state, Map<String, Double> ofLink) {
        Map<String, Double> signals = now.policy().signals(state);
        signals.putAll(ofLink);
        signals.put("gate_seconds", (double) state.gate().runMillis(now.time()) / Units.SECOND);
        return Decision.rounded(signals);
    }

    /** When a false jump of the clock is undone, nothing may keep waiting for a time that came from it. */
    private static ControlState rewound(ControlState state, Tick tick) {
        if (tick.time() >= state.time()) {
            return state;
        }
        Procedure before = state.procedure();
        Change change = before.change();
        Change restarted = change == null ? null : change.in(change.phase(), tick.time());
        Procedure procedure = new Procedure(restarted, before.stop(), null, null, before.hasDrained());
        return new ControlState(tick.time(), PolicyState.START, procedure, state.standing(), null, null, null);
    }

    private static ControlState withFeedback(ControlState state, Tick tick) {
        Procedure procedure = state.procedure();
        Standing standing = state.standing();
        PolicyState policy = state.policy();
        ShadowState shadow = state.shadow();
        for (Envelope envelope : tick.feedback()) {
            if (envelope.sample() instanceof Outcome outcome) {
                procedure = ChangeTracker.heard(procedure, outcome);
            } else if (envelope.sample() instanceof StandingSample next) {
                if (next.standing().resumedAt() > standing.resumedAt()) {
                    procedure = procedure.resumed();
                    policy = policy.resumed();
                    shadow = shadow == null
                            ? null
                            : new ShadowState(shadow.policy().resumed(), shadow.said());
                }
                standing = next.standing();
            }
        }
        return new ControlState(tick.time(), policy, procedure, standing, state.said(), state.link(), shadow);
    }

    private static Result report(
            Tick tick, @Nullable Size from, ControlState state, Progress progress, Map<String, Double> signals) {
        News news = News.of(progress, state.said(), tick.time());
        return new Result(
                state.having(news.said(state.said(), tick.time())),
                new Step(
                        news.decision(tick, from, signals, null),
                        news.fresh(),
                        progress.action(),
                        state.standing(),
                        progress.claim(),
                        progress.messages().isEmpty() ? null : progress.messages(),
                        null));
    }
}
