package dev.ballast.simulator;

import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.Sample;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A streaming job. New workers take a while to start, and every rescale then stops all processing for a while. A
 * rescale in the middle of another has its own wait and its own stop. It gives bare samples, with the job's state.
 */
final class JobModel implements Model {
    private final JobShape shape;
    private final String target;
    private final long stepMillis;
    private final double workerRate;
    private final Backlog backlog;
    private final Deque<Growth> starting = new ArrayDeque<>();
    private long time;
    private int workers;
    private int running;
    private double fullRate;
    private long resumesAt;
    private long startedAt;
    private Row row;

    private record Growth(long readyAt, int workers) {}

    JobModel(JobShape shape, String target, long time, long stepMillis, int workers, double workerRate) {
        this.shape = shape;
        this.target = target;
        this.time = time;
        this.stepMillis = stepMillis;
        this.workerRate = workerRate;
        this.backlog = new Backlog(stepMillis);
        this.workers = shape.within(workers);
        this.running = this.workers;
        this.fullRate = workerRate * shape.power(running);
        this.resumesAt = time;
        this.startedAt = time - Units.DAY;
        this.row = new Row(time, 0, running, 0, 0, 0);
    }

    @Override
    public long time() {
        return time;
    }

    @Override
    public double workerRate() {
        return workerRate;
    }

    @Override
    public Row row() {
        return row;
    }

    @Override
    public List<Sample> step(double demand) {
        while (!starting.isEmpty() && starting.getFirst().readyAt() <= time) {
            restartOn(starting.removeFirst().workers());
        }
        long from = time;
        time += stepMillis;
        double seconds = (double) stepMillis / Units.SECOND;
        long stoppedMillis = Math.clamp(resumesAt - from, 0, stepMillis);
        double capacity = fullRate / shape.imbalance(running) * (1 - (double) stoppedMillis / stepMillis);
        double throughput = backlog.pass(from, demand * seconds, capacity * seconds) / seconds;
        row = new Row(from, demand, workers, capacity, backlog.oldestAgeMillis(time) / Units.SECOND, 0);
        return List.of(sample(throughput, stoppedMillis == stepMillis));
    }

    @Override
    public String apply(Action action) {
        if (action.kind() != Action.Kind.RESIZE) {
            throw new IllegalArgumentException("The simulated job can only be rescaled.");
        }
        int wanted = shape.within(action.to().count());
        if (wanted > workers) {
            starting.addLast(new Growth(time + shape.startMillis(), wanted));
        } else if (wanted < workers) {
            // Workers that are given up while they start have to start afresh if they are wanted again.
            for (int left = starting.size(); left > 0; left--) {
                Growth growth = starting.removeFirst();
                starting.addLast(new Growth(growth.readyAt(), Math.min(growth.workers(), wanted)));
            }
            restartOn(Math.min(running, wanted));
        }
        workers = wanted;
        return "Rescaled the simulated job to " + Size.ofWorkers(wanted) + ".";
    }

    private void restartOn(int count) {
        running = count;
        fullRate = workerRate * shape.power(count);
        resumesAt = time + shape.restartMillis();
        startedAt = resumesAt;
    }

    private JobSample sample(double throughput, boolean restarting) {
        long uptime = Math.max(0, time - startedAt);
        return new JobSample(
                target,
                time,
                workers,
                throughput,
                backlog.records(),
                null,
                Math.min(1, throughput / fullRate),
                null,
                restarting ? "RESTARTING" : JobSample.RUNNING,
                null,
                null,
                null,
                null,
                null,
                new JobRun("simulated", JobRun.Scaling.WORKERS, running, uptime, 0L, null, null, null, null),
                null);
    }
}
