package dev.ballast.operators.place;

import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.control.LastSurvey;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.ShardWork;
import dev.ballast.state.placement.Problem;
import dev.ballast.state.sample.Shortfall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one tick says, at most one thing to do, a question for the planner, and words for sizing. */
record Choice(
        Verdict verdict,
        Action.@Nullable Kind kind,
        @Nullable ShardWork work,
        @Nullable Problem problem,
        List<Shortfall> shortfalls) {

    static Choice of(Verdict verdict) {
        return new Choice(verdict, null, null, null, List.of());
    }

    static Choice hold(Reason reason, String explanation) {
        return of(Verdict.hold(reason, explanation));
    }

    static Choice move(Reason reason, String explanation) {
        return of(new Verdict(Move.MOVE_SHARDS, null, reason, explanation, List.of()));
    }

    Choice saying(Verdict other) {
        return new Choice(other, kind, work, problem, shortfalls);
    }

    Choice and(String sentence) {
        return sentence.isEmpty() ? this : saying(verdict.and(sentence.strip()));
    }

    Choice doing(Action.Kind next, @Nullable ShardWork with) {
        return new Choice(verdict, next, with, problem, shortfalls);
    }

    Choice asking(Problem question) {
        return new Choice(verdict, kind, work, question, shortfalls);
    }

    Choice telling(List<Shortfall> words) {
        return new Choice(verdict, kind, work, problem, words);
    }

    /** What the ticks say until the next survey. */
    Verdict aftermath() {
        if (kind != null) {
            return Verdict.hold(Reason.PLANNING, LastSurvey.NONE.explanation());
        }
        return Verdict.hold(verdict.move() == Move.HOLD ? verdict.reason() : Reason.ADVISED, verdict.explanation());
    }
}
