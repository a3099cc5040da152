package dev.ballast.simulator;

import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import java.util.OptionalDouble;

/**
 * A trace, and the target that it is played to.
 *
 * @param trace in records a second
 * @param workerRate the records a second that a job's worker or a tier's core can do; no scaler is told it
 */
public record Scenario(Trace trace, double workerRate, Shape shape) {
    /** The name in the model's samples. */
    public static final String TARGET = "simulated";

    private static final double USUAL_RATE = 1000;
    private static final int USUAL_WORKERS = 64;
    private static final double FIRST_UTILISATION = 0.7;

    /** Without a rate, the trace is scaled so that its 99.9th percentile needs 64 workers. */
    public static Scenario job(Trace trace, OptionalDouble workerRate, JobShape shape) {
        return of(trace, workerRate, shape);
    }

    /** As for a job, with cores for workers. */
    public static Scenario tier(Trace trace, OptionalDouble workerRate, TierShape shape) {
        return of(trace, workerRate, shape);
    }

    /** A fresh model, at the size that runs the first step's demand at 70%. */
    public Model model() {
        return model(shape.workersFor(trace.demand(0) / workerRate / FIRST_UTILISATION));
    }

    /** A fresh model. A tier's cores are rounded up to whole nodes in every zone. */
    public Model model(int workers) {
        return shape.model(TARGET, trace.startMillis(), Trace.STEP_MILLIS, workers, workerRate);
    }

    private static Scenario of(Trace trace, OptionalDouble workerRate, Shape shape) {
        double peak = trace.peak();
        if (peak == 0) {
            throw new ConfigException(
                    Words.line(trace.name()) + ": the demand is 0 throughout, so there is nothing to size for");
        }
        if (workerRate.isEmpty()) {
            double high = trace.percentile(0.999);
            return new Scenario(trace.scaled(USUAL_WORKERS * USUAL_RATE / (high > 0 ? high : peak)), USUAL_RATE, shape);
        }
        double rate = workerRate.getAsDouble();
        if (!Double.isFinite(rate) || rate <= 0) {
            throw new ConfigException("the worker rate is " + rate + "; accepted: a number above 0");
        }
        return new Scenario(trace, rate, shape);
    }
}
