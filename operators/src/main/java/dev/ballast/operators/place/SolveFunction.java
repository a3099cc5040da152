package dev.ballast.operators.place;

import dev.ballast.placement.plan.Planner;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Problem;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Proposal;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.async.ResultFuture;
import org.apache.flink.streaming.api.functions.async.RichAsyncFunction;

/** Solves off the task's thread, one problem at a time, so that checkpoints and other targets go on meanwhile. */
public final class SolveFunction extends RichAsyncFunction<Problem, Envelope> {
    public static final long TIMEOUT_MILLIS = 5 * Units.MINUTE;

    private static final long serialVersionUID = 1;
    private static final long STOP_SECONDS = 10;

    private transient ExecutorService thread;

    @Override
    public void open(OpenContext context) {
        thread = Executors.newSingleThreadExecutor(work -> new Thread(work, "ballast-planner"));
    }

    @Override
    public void asyncInvoke(Problem problem, ResultFuture<Envelope> result) {
        thread.execute(() -> result.complete(solve(problem)));
    }

    private static List<Envelope> solve(Problem problem) {
        try {
            Plan plan = Planner.plan(problem.snapshot(), problem.goal());
            return List.of(Envelope.of(new Proposal(problem.target(), problem.time(), plan, null)));
        } catch (RuntimeException failure) {
            return failed(problem, Words.cause(failure));
        }
    }

    @Override
    public void timeout(Problem problem, ResultFuture<Envelope> result) {
        result.complete(failed(problem, "no plan came in " + Words.duration(TIMEOUT_MILLIS)));
    }

    private static List<Envelope> failed(Problem problem, String why) {
        return List.of(Envelope.of(new Proposal(problem.target(), problem.time(), null, why)));
    }

    /** Waits for the solver to stop, as it has a process to end and files to remove with this job's classes. */
    @Override
    public void close() throws InterruptedException {
        if (thread != null) {
            thread.shutdownNow();
            thread.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
        }
    }
}
