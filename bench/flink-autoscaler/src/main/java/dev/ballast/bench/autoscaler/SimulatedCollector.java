package dev.ballast.bench.autoscaler;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.apache.flink.autoscaler.JobAutoScalerContext;
import org.apache.flink.autoscaler.ScalingMetricCollector;
import org.apache.flink.autoscaler.metrics.FlinkMetric;
import org.apache.flink.autoscaler.state.AutoScalerStateStore;
import org.apache.flink.autoscaler.topology.IOMetrics;
import org.apache.flink.autoscaler.topology.JobTopology;
import org.apache.flink.autoscaler.topology.VertexInfo;
import org.apache.flink.runtime.jobgraph.JobVertexID;
import org.apache.flink.runtime.rest.messages.job.JobDetailsInfo;
import org.apache.flink.runtime.rest.messages.job.metrics.AggregatedMetric;
import org.apache.flink.runtime.rest.messages.job.metrics.Metric;
import org.jspecify.annotations.Nullable;

/**
 * Answers the library's questions to Flink's REST API. Its windows, history and metric computation are inherited.
 *
 * <p>The job is one chained vertex whose source names no partitions. The library rounds a parallelism up to a divisor
 * of the partitions, or of the key groups after a shuffle, and this job has neither to cost it workers.
 */
final class SimulatedCollector extends ScalingMetricCollector<String, JobAutoScalerContext<String>> {
    static final JobVertexID VERTEX = new JobVertexID(0, 1);

    private static final int MAX_PARALLELISM = 720;

    private final JobMetrics job;

    SimulatedCollector(JobMetrics job) {
        this.job = job;
    }

    /** Only the next two methods would read it. */
    @Override
    public @Nullable JobDetailsInfo getJobDetailsInfo(JobAutoScalerContext<String> context, Duration timeout) {
        return null;
    }

    @Override
    protected Instant getJobRunningTs(@Nullable JobDetailsInfo details) {
        return job.runningSince();
    }

    @Override
    protected JobTopology getJobTopology(
            JobAutoScalerContext<String> context,
            AutoScalerStateStore<String, JobAutoScalerContext<String>> store,
            @Nullable JobDetailsInfo details) {
        // A task's own counters count what crosses the network, which for a single vertex is nothing.
        IOMetrics io = new IOMetrics(0, 0, job.busyMillis());
        return new JobTopology(new VertexInfo(VERTEX, Map.of(), job.parallelism(), MAX_PARALLELISM, io));
    }

    @Override
    protected Map<JobVertexID, Map<String, FlinkMetric>> queryFilteredMetricNames(
            JobAutoScalerContext<String> context, JobTopology topology) {
        return Map.of();
    }

    @Override
    protected Map<JobVertexID, Map<FlinkMetric, AggregatedMetric>> queryAllAggregatedMetrics(
            JobAutoScalerContext<String> context, Map<JobVertexID, Map<String, FlinkMetric>> names) {
        return Map.of(
                VERTEX,
                Map.of(
                        FlinkMetric.BUSY_TIME_PER_SEC, inEachSubtask(job.busyMillisPerSecond()),
                        FlinkMetric.BACKPRESSURE_TIME_PER_SEC, inEachSubtask(0),
                        FlinkMetric.SOURCE_TASK_NUM_RECORDS_IN, inTotal(job.records()),
                        FlinkMetric.SOURCE_TASK_NUM_RECORDS_IN_PER_SEC, inTotal(job.recordsPerSecond()),
                        FlinkMetric.PENDING_RECORDS, inTotal(job.pendingRecords())));
    }

    /** Slots matter only to the check for room in Kubernetes. */
    @Override
    protected Map<FlinkMetric, Metric> queryJmMetrics(JobAutoScalerContext<String> context) {
        return Map.of(
                FlinkMetric.NUM_TASK_SLOTS_TOTAL, new Metric("", String.valueOf(job.parallelism())),
                FlinkMetric.NUM_TASK_SLOTS_AVAILABLE, new Metric("", "0"));
    }

    /** The model has no memory, and so no pressure on it. */
    @Override
    protected Map<FlinkMetric, AggregatedMetric> queryTmMetrics(JobAutoScalerContext<String> context) {
        return Map.of();
    }

    private AggregatedMetric inEachSubtask(double value) {
        return new AggregatedMetric("", value, value, value, value * job.parallelism(), 0.0);
    }

    private AggregatedMetric inTotal(double sum) {
        double each = sum / job.parallelism();
        return new AggregatedMetric("", each, each, each, sum, 0.0);
    }
}
