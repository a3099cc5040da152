package dev.ballast.operators.control;

import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.Claim;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Sample;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One tick of a procedure: its new state, what to tell people, at most one thing to do, and words for the fleet and for other targets. */
record Progress(
        Procedure procedure,
        Verdict verdict,
        @Nullable Action action,
        @Nullable Claim claim,
        List<Envelope> messages) {

    static Progress of(Procedure procedure, Verdict verdict) {
        return new Progress(procedure, verdict, null, null, List.of());
    }

    static Progress hold(Procedure procedure, Reason reason, String explanation) {
        return of(procedure, Verdict.hold(reason, explanation));
    }

    /** A hold that also says what the policy wants. */
    static Progress withheld(Procedure procedure, Reason reason, String explanation, Verdict wish) {
        return hold(
                procedure,
                reason,
                explanation + (wish.to() == null ? "" : " It would go to " + wish.to() + ". " + wish.explanation()));
    }

    static Progress sending(Procedure procedure, Verdict verdict, Action resize) {
        return of(procedure.with(Change.of(Change.Phase.SENT, resize, resize.time())), verdict)
                .doing(resize);
    }

    Progress doing(Action next) {
        return new Progress(procedure, verdict, next, claim, messages);
    }

    Progress claiming(Claim next) {
        return new Progress(procedure, verdict, action, next, messages);
    }

    Progress telling(List<? extends Sample> more) {
        return new Progress(
                procedure,
                verdict,
                action,
                claim,
                Stream.concat(messages.stream(), more.stream().map(Envelope::of))
                        .toList());
    }
}
