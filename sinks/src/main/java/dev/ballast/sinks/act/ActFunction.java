package dev.ballast.sinks.act;

import dev.ballast.clients.RemoteException;
import dev.ballast.sinks.override.Overrides;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.StandingSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.async.ResultFuture;
import org.apache.flink.streaming.api.functions.async.RichAsyncFunction;

/**
 * Carries out each step's action and emits the outcome, and any word for another target. It also compares the pauses
 * and pins that the controller knew of with the stored ones, and emits the difference, so a lost message heals at the next tick.
 */
public final class ActFunction extends RichAsyncFunction<Step, Envelope> {
    /** Past an action's expiry no write starts, and a write has its own, shorter deadline. */
    public static final long TIMEOUT_MILLIS = Action.LIFETIME_MILLIS + 15 * Units.SECOND;

    private static final long serialVersionUID = 1;

    private final Acting acting;
    private transient Overrides.View overrides;
    private transient Dispatcher dispatcher;

    public ActFunction(Acting acting) {
        this.acting = acting;
    }

    @Override
    public void open(OpenContext context) {
        overrides = acting.overrides().open();
        dispatcher = new Dispatcher(acting.actuators(), overrides, acting.clock());
    }

    @Override
    @SuppressWarnings(
            "FutureReturnValueIgnored") // The dispatcher's future cannot fail, and the time-out covers the rest.
    public void asyncInvoke(Step step, ResultFuture<Envelope> result) {
        List<Envelope> feedback = new ArrayList<>();
        newStanding(step).ifPresent(feedback::add);
        Optional.ofNullable(step.claim()).map(Envelope::of).ifPresent(feedback::add);
        Optional.ofNullable(step.messages()).ifPresent(feedback::addAll);
        Action action = step.action();
        if (action == null) {
            result.complete(feedback);
            return;
        }
        dispatcher.submit(action, step.standing()).thenAccept(outcome -> {
            feedback.add(Envelope.of(outcome));
            result.complete(feedback);
        });
    }

    @Override
    public void timeout(Step step, ResultFuture<Envelope> result) {
        String silence = "No answer in " + Words.duration(TIMEOUT_MILLIS) + ".";
        result.complete(Stream.ofNullable(step.action())
                .map(action -> Envelope.of(Outcome.of(action, Outcome.Status.FAILED, silence)))
                .toList());
    }

    private Optional<Envelope> newStanding(Step step) {
        Decision decision = step.decision();
        try {
            return Optional.of(Standing.of(decision.target(), overrides.current()))
                    .filter(standing -> !standing.equals(step.standing()))
                    .map(standing -> Envelope.of(new StandingSample(decision.target(), decision.time(), standing)));
        } catch (RemoteException unread) {
            // Nothing can be written meanwhile, and each action's outcome gives this cause.
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        if (dispatcher != null) {
            dispatcher.close();
            overrides.close();
        }
    }
}
