package dev.ballast.operators.control;

import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Words;
import dev.ballast.state.control.Said;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Whether a verdict tells people anything that the journal has not just told them.
 *
 * @param advice whether it is a change that no action goes with
 */
record News(Verdict verdict, boolean advice, boolean fresh) {

    static News of(Progress progress, @Nullable Said said, long time) {
        Verdict verdict = progress.verdict();
        Action action = progress.action();
        boolean advice = verdict.move() != Move.HOLD && (action == null || action.kind() == Action.Kind.INCLUDE);
        // A healthy backlog rises at every other tick, and advice must not come and go with it.
        if (said != null && said.move() == Move.SCALE_DOWN && verdict.reason() == Reason.RISING) {
            return new News(verdict, false, false);
        }
        if (said == null || said.move() != verdict.move() || time - said.time() >= Said.REMINDER_MILLIS) {
            return new News(verdict, advice, true);
        }
        if (advice && verdict.goal().equals(said.to())) {
            String stands = "The advice of " + Words.time(said.time()) + " to go to " + said.to() + " stands. ";
            return new News(Verdict.hold(Reason.ADVISED, stands + verdict.explanation()), false, false);
        }
        return new News(verdict, advice, verdict.move() != Move.HOLD || said.reason() != verdict.reason());
    }
}
