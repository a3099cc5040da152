package dev.ballast.simulator.peers;

import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.Scaler;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.TierShape;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.Sample;
import java.util.List;

/** The algorithm that Kubernetes documents for a HorizontalPodAutoscaler on CPU, with its default scaling policies. */
public final class Hpa implements Scaler {
    private static final long PERIOD_MILLIS = 15 * Units.SECOND;

    /** In one period it may add this many pods, or double them if that is more. */
    private static final int GROWTH_PODS = 4;

    private final PodMeter meter;
    private final HpaSettings settings;
    private final Stabiliser up;
    private final Stabiliser down;
    private boolean started;
    private long dueAt;

    Hpa(PodMeter meter, HpaSettings settings) {
        this.meter = meter;
        this.settings = settings;
        this.up = new Stabiliser(settings.up().windowMillis(), Math::min);
        this.down = new Stabiliser(settings.down().windowMillis(), Math::max);
    }

    /** At its defaults, within the limits of the scenario's target. */
    public static Hpa of(Scenario scenario) {
        return of(scenario, defaults(scenario));
    }

    public static Hpa of(Scenario scenario, HpaSettings settings) {
        return new Hpa(scenario.shape() instanceof TierShape ? new NodeMeter() : new WorkerMeter(), settings);
    }

    public static HpaSettings defaults(Scenario scenario) {
        if (scenario.shape() instanceof TierShape tier) {
            return HpaSettings.defaults(tier.leastNodes(), tier.mostNodes());
        }
        JobShape job = (JobShape) scenario.shape();
        return HpaSettings.defaults(job.minWorkers(), job.maxWorkers());
    }

    @Override
    public List<Action> observe(List<Sample> samples) {
        meter.add(samples);
        Sample sample = samples.getFirst();
        if (started && sample.time() < dueAt) {
            return List.of();
        }
        dueAt = sample.time() + PERIOD_MILLIS;
        Pods pods = meter.read();
        int wanted = Math.clamp(wanted(pods, sample.time()), settings.minReplicas(), settings.maxReplicas());
        return wanted == pods.replicas()
                ? List.of()
                : List.of(Resize.after(sample, meter.size(pods.replicas()), meter.size(wanted)));
    }

    private int wanted(Pods pods, long time) {
        int replicas = pods.replicas();
        // Its first recommendation is the size that it finds, so that it does not shrink on no history.
        if (started && pods.measured() == 0) {
            return replicas;
        }
        int recommended = started ? pods.recommend(settings) : replicas;
        started = true;
        int stable = Math.clamp(replicas, up.add(time, recommended), down.add(time, recommended));
        return Math.min(stable, Math.max(2 * replicas, replicas + GROWTH_PODS));
    }
}
