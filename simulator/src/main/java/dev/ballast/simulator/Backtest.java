package dev.ballast.simulator;

import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Outcome;
import java.util.function.Predicate;

/** Closes the loop between a scaler and a model, and scores the rows that come of it. */
public final class Backtest {
    private int steps;
    private int breaches;
    private int rescales;
    private int workers;
    private long workerSteps;
    private double demand;
    private double maxDelaySeconds;

    private Backtest() {}

    /** Runs to the trace's end, or until {@code each} returns false for a step. */
    public static Score run(Model model, Trace trace, Scaler scaler, Predicate<Row> each) {
        Backtest run = new Backtest();
        for (int step = 0; step < trace.steps(); step++) {
            var samples = model.step(trace.demand(step));
            Row row = model.row();
            run.count(row);
            if (!each.test(row)) {
                break;
            }
            for (Action action : scaler.observe(samples)) {
                scaler.heard(Outcome.of(action, Outcome.Status.APPLIED, model.apply(action)));
            }
        }
        return run.score(model);
    }

    private void count(Row row) {
        rescales += steps > 0 && row.workers() != workers ? 1 : 0;
        breaches += row.delaySeconds() > Score.BREACH_SECONDS ? 1 : 0;
        steps++;
        workers = row.workers();
        workerSteps += workers;
        demand += row.demand();
        maxDelaySeconds = Math.max(maxDelaySeconds, row.delaySeconds());
    }

    private Score score(Model model) {
        Requests requests = model.requests();
        return new Score(
                workerSteps * model.workerRate() / demand - 1,
                (double) breaches / steps,
                rescales,
                (double) workerSteps * Trace.STEP_MILLIS / Units.HOUR,
                (double) steps * Trace.STEP_MILLIS / Units.DAY,
                maxDelaySeconds,
                requests.sent(),
                requests.rejected(),
                requests.dropped());
    }
}
