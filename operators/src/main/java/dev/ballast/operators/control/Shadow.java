package dev.ballast.operators.control;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.operators.policy.Policy;
import dev.ballast.state.control.ControlState;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.control.ShadowState;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.signal.Tick;
import java.io.Serializable;
import java.util.Map;

/** A policy that runs beside a target's own. It sees the same ticks, says what it would do, and does nothing. */
public record Shadow(String name, TargetRules rules) implements Serializable {

    /** Adds its advice to a tick's result. A pin or a pause is for what acts, so it takes no notice of them. */
    Controller.Result beside(Controller.Result own, ControlState stored, Tick tick, Situation now) {
        ShadowState before = requireNonNullElse(stored.shadow(), ShadowState.START);
        Policy.Evaluation evaluation = now.policy().evaluate(before.policy().knowing(stored.learned()));
        News news = News.of(Progress.of(Procedure.IDLE, evaluation.verdict()), before.said(), tick.time());
        Decision advice = news.fresh()
                ? news.decision(tick, now.size(), Controller.signals(now, evaluation.state(), Map.of()), name)
                : null;
        ShadowState after = new ShadowState(evaluation.state(), news.said(before.said(), tick.time()));
        return new Controller.Result(own.state().with(after), own.step().beside(advice));
    }
}
