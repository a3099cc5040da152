package dev.ballast.simulator;

import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.Sample;
import java.util.List;

/**
 * A streaming job in steps of one second. New workers take a while to start, and every rescale then stops all
 * processing for a while. It gives bare samples, with the job's state.
 */
public final class JobModel implements Model {
    private static final long START_MILLIS = 45 * Units.SECOND;
    private static final long RESTART_MILLIS = 40 * Units.SECOND;

    private final String target;
    private final double workerRate;
    private long time;
    private int workers;
    private int running;
    private long stopsAt;
    private long resumesAt;
    private long startedAt;
    private double backlog;

    /** The rate is the records a second that one worker can do. */
    public JobModel(String target, long time, int workers, double workerRate) {
        this.target = target;
        this.time = time;
        this.workers = workers;
        this.running = workers;
        this.workerRate = workerRate;
    }

    @Override
    public long time() {
        return time;
    }

    /** The demand is in records a second. */
    @Override
    public List<Sample> step(double demand) {
        time += Units.SECOND;
        boolean restarting = time > stopsAt && time <= resumesAt;
        if (restarting) {
            running = workers;
            startedAt = time;
        }
        double capacity = running * workerRate;
        double done = restarting ? 0 : Math.min(capacity, backlog + demand);
        backlog += demand - done;
        JobRun run =
                new JobRun("simulated", JobRun.Scaling.WORKERS, running, time - startedAt, 0L, null, null, null, null);
        String state = restarting ? "RESTARTING" : JobSample.RUNNING;
        return List.of(new JobSample(
                target,
                time,
                workers,
                done,
                backlog,
                null,
                done / capacity,
                null,
                state,
                null,
                null,
                null,
                null,
                null,
                run,
                null));
    }

    @Override
    public String apply(Action action) {
        stopsAt = time + (action.to().count() > running ? START_MILLIS : 0);
        resumesAt = stopsAt + RESTART_MILLIS;
        workers = action.to().count();
        return "Rescaled the simulated job to " + action.to() + ".";
    }
}
