package dev.ballast.operators.control;

import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.control.Said;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.signal.Tick;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether a verdict tells people anything that the journal has not just told them.
 *
 * @param advice whether it is a change that no action goes with
 */
record News(Verdict verdict, boolean advice, boolean fresh) {

    Decision decision(Tick tick, @Nullable Size from, Map<String, Double> signals, @Nullable String shadow) {
        Size to = verdict.to() == null ? from : verdict.to();
        return new Decision(
                tick.target(),
                tick.time(),
                verdict.move(),
                from,
                to,
                verdict.reason(),
                verdict.explanation(),
                signals,
                advice,
                shadow);
    }

    /** What the journal has last been told, once it has had this. */
    @Nullable
    Said said(@Nullable Said before, long time) {
        return fresh ? new Said(time, verdict.move(), verdict.reason(), verdict.to()) : before;
    }

    static News of(Progress progress, @Nullable Said said, long time) {
        Verdict verdict = progress.verdict();
        Action action = progress.action();
        boolean advice = verdict.move() != Move.HOLD && (action == null || action.kind() == Action.Kind.INCLUDE);
        if (said != null && passing(verdict, said, time)) {
            return new News(verdict, false, false);
        }
        if (said == null || said.move() != verdict.move() || time - said.time() >= Said.REMINDER_MILLIS) {
            return new News(verdict, advice, true);
        }
        if (advice && stands(verdict, said)) {
            String stands = "The advice of " + Words.time(said.time()) + " to go to " + said.to() + " stands. ";
            return new News(Verdict.hold(Reason.ADVISED, stands + verdict.explanation()), false, false);
        }
        return new News(verdict, advice, verdict.move() != Move.HOLD || said.reason() != verdict.reason());
    }

    /** A healthy backlog rises at every other tick, and a forecast wavers. Advice must not come and go with them. */
    private static boolean passing(Verdict verdict, Said said, long time) {
        return said.move() == Move.SCALE_DOWN
                ? verdict.reason() == Reason.RISING
                : said.reason() == Reason.FORECAST
                        && verdict.reason() == Reason.RIGHT_SIZE
                        && time - said.time() < Said.REMINDER_MILLIS;
    }

    private static boolean stands(Verdict verdict, Said said) {
        Size advised = said.to();
        return advised != null
                && (verdict.reason() == Reason.FORECAST
                        ? !verdict.goal().exceeds(advised)
                        : verdict.goal().equals(advised));
    }
}
