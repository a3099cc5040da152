package dev.ballast.operators;

import dev.ballast.operators.control.JobRules;
import dev.ballast.operators.fleet.FleetLimits;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.Hotspot;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * A streaming job that a test changes by hand, sampled every 5 s into a {@link Pipeline}. Its figures stay as they are
 * set, unless it is {@link #flowing}.
 */
public final class JobScene {
    public static final String TARGET = "jobs/clicks";
    public static final Map<String, Object> ACTING =
            Map.of("policy", "backlog", "act", List.of("grow", "shrink"), "max_workers", 200);

    public final Pipeline pipeline;
    public long time = Scene.START;
    public int workers = 10;
    public Double throughput = 1000.0;
    public Double backlog = 0.0;
    public double growth;
    public int intervalMillis = 5000;
    public Double cpu = 0.7;
    public Double busy;
    public String state;
    public Integer slots;
    public Integer maxParallelism;
    public Integer partitions;
    public Hotspot hotspot;
    public List<Vertex> vertices;
    public JobRun run;
    public ManagedBy managedBy;

    /** Records a second that arrive, if the figures are to follow from that. */
    public Double arriving;

    private final String target;
    private IntToDoubleFunction capacity;
    private long startedAt = Scene.START - Units.HOUR;

    public JobScene(Map<String, Object> settings) {
        this(TARGET, settings, null);
    }

    public JobScene(String target, Map<String, Object> settings, FleetLimits fleet) {
        this.target = target;
        pipeline =
                new Pipeline(target, section -> JobRules.read(section, fleet), Map.of("policy", "backlog"), settings);
    }

    /** The capacity is what a number of workers can do. */
    public JobScene flowing(double recordsPerSecond, IntToDoubleFunction capacityOf) {
        arriving = recordsPerSecond;
        capacity = capacityOf;
        return this;
    }

    public JobScene figures(double recordsPerSecond, double records, double load) {
        throughput = recordsPerSecond;
        backlog = records;
        cpu = load;
        return this;
    }

    public JobScene deployed(String id, JobRun.Scaling scaling, Long checkpointAgeMs) {
        run = new JobRun(id, scaling, workers, 0, checkpointAgeMs, null, null, null, null);
        return this;
    }

    public void restart() {
        startedAt = time;
    }

    /** Passes time, and returns what was decided in it. */
    public List<Step> seconds(int seconds) {
        int before = pipeline.steps.size();
        for (long end = time + 1000L * seconds; time < end; time += intervalMillis) {
            if (arriving != null) {
                double most = capacity.applyAsDouble(workers);
                figures(Math.min(most, arriving + backlog / 5), Math.max(0, backlog + 5 * (arriving - most)), 0);
                cpu = throughput / most;
            }
            JobRun now = run == null ? null : run.measured(time - startedAt, run.missing());
            pipeline.accept(new JobSample(
                    target,
                    time,
                    workers,
                    throughput,
                    backlog,
                    null,
                    cpu,
                    busy,
                    state,
                    slots,
                    maxParallelism,
                    partitions,
                    hotspot,
                    vertices,
                    now,
                    managedBy));
            backlog = backlog == null ? null : (Double) Math.max(0, backlog + 5 * growth);
        }
        return List.copyOf(pipeline.steps.subList(before, pipeline.steps.size()));
    }

    public List<Step> minutes(int minutes) {
        return seconds(60 * minutes);
    }

    /** Passes time and does what each action asks. Returns the sizes in workers that the job went to. */
    public List<Integer> obeying(int minutes) {
        List<Integer> sizes = new ArrayList<>();
        for (int second = 0; second < 60 * minutes; second += 5) {
            for (Action action : Scene.actions(seconds(5))) {
                workers = action.to().count();
                run = run == null ? null : deployed(run.id(), run.scaling(), run.checkpointAgeMs()).run;
                pipeline.accept(Outcome.of(action, Outcome.Status.APPLIED, "Done."));
                sizes.add(workers);
            }
        }
        return sizes;
    }

    public Decision last() {
        return pipeline.last();
    }

    public List<Decision> changes() {
        return pipeline.changes();
    }
}
