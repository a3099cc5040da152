package dev.ballast.bench.autoscaler;

import static java.util.Objects.requireNonNull;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.JobSample;
import java.lang.reflect.Field;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.autoscaler.JobAutoScalerContext;
import org.apache.flink.autoscaler.JobAutoScalerImpl;
import org.apache.flink.autoscaler.JobVertexScaler;
import org.apache.flink.autoscaler.ScalingExecutor;
import org.apache.flink.autoscaler.ScalingMetricCollector;
import org.apache.flink.autoscaler.ScalingMetricEvaluator;
import org.apache.flink.autoscaler.event.AutoScalerEventHandler;
import org.apache.flink.autoscaler.realizer.ScalingRealizer;
import org.apache.flink.autoscaler.state.InMemoryAutoScalerStateStore;
import org.apache.flink.autoscaler.tuning.ConfigChanges;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.jspecify.annotations.Nullable;

/**
 * Calls the library as the Flink Kubernetes operator does, on the samples' clock. It takes every sample of a job and
 * returns the workers that the job should have. Its interface is the JDK's, so that it can cross class loaders.
 */
public final class SimulatedOperator implements ToIntFunction<JobSample> {
    /** The operator's default {@code reconcile.interval}. */
    private static final long RECONCILE_MILLIS = Units.MINUTE;

    private final JobMetrics metrics = new JobMetrics();
    private final JobAutoScalerContext<String> context;
    private final JobAutoScalerImpl<String, JobAutoScalerContext<String>> autoscaler;
    private Instant now = Instant.EPOCH;
    private long reconcileAt;
    private int workers;

    /** The options are named as in the library's documentation, without {@code job.autoscaler.}. */
    public SimulatedOperator(Map<String, String> options) throws ReflectiveOperationException {
        context = new JobAutoScalerContext<>(
                "job", new JobID(0, 1), JobStatus.RUNNING, Options.of(options), new UnregisteredMetricsGroup(), () -> {
                    throw new IllegalStateException("A simulated job has no REST API.");
                });
        var store = new InMemoryAutoScalerStateStore<String, JobAutoScalerContext<String>>();
        var events = new Events();
        var collector = new SimulatedCollector(metrics);
        var executor = new ScalingExecutor<>(events, store);
        autoscaler = new JobAutoScalerImpl<>(
                collector, new ScalingMetricEvaluator(), executor, events, new Realizer(), store);

        // Three of its classes read a clock, and only its own tests can reach their setters.
        InstantSource source = () -> now;
        Clock clock = source.withZone(ZoneOffset.UTC);
        field(JobAutoScalerImpl.class, "clock").set(autoscaler, clock);
        field(ScalingMetricCollector.class, "clock").set(collector, clock);
        field(JobVertexScaler.class, "clock")
                .set(field(ScalingExecutor.class, "jobVertexScaler").get(executor), clock);
    }

    /**
     * The library does nothing for a job that is not running. The operator then checks every few seconds, so the first
     * call after a restart is not a whole interval late.
     */
    @Override
    public int applyAsInt(JobSample sample) {
        metrics.add(sample);
        workers = sample.workers();
        if (sample.time() >= reconcileAt && metrics.measured() && metrics.parallelism() == workers) {
            now = Instant.ofEpochMilli(sample.time());
            reconcileAt = sample.time() + RECONCILE_MILLIS;
            try {
                autoscaler.scale(context);
            } catch (Exception e) {
                throw new IllegalStateException("flink-autoscaler failed at " + now, e);
            }
            metrics.startGauges();
        }
        return workers;
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** A worker has one slot, so the vertex's parallelism is the job's size. */
    private final class Realizer implements ScalingRealizer<String, JobAutoScalerContext<String>> {
        private final String vertex = SimulatedCollector.VERTEX.toHexString();

        @Override
        public void realizeParallelismOverrides(JobAutoScalerContext<String> job, Map<String, String> overrides) {
            workers = Integer.parseInt(requireNonNull(overrides.get(vertex)));
        }

        @Override
        public void realizeConfigOverrides(JobAutoScalerContext<String> job, ConfigChanges changes) {
            throw new UnsupportedOperationException("A simulated job has no memory to tune.");
        }
    }

    /** The library would log a failure and carry on, and a peer that fails in silence would look merely bad. */
    private static final class Events implements AutoScalerEventHandler<String, JobAutoScalerContext<String>> {
        @Override
        public void handleException(JobAutoScalerContext<String> job, String reason, Throwable failure) {
            throw new IllegalStateException(reason, failure);
        }

        @Override
        public void handleEvent(
                JobAutoScalerContext<String> job,
                Type type,
                String reason,
                String message,
                @Nullable String key,
                @Nullable Duration interval) {}
    }
}
