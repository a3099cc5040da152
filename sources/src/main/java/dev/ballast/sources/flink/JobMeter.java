package dev.ballast.sources.flink;

import dev.ballast.clients.RemoteException;
import dev.ballast.clients.flink.JobGraph;
import dev.ballast.clients.flink.JobView;
import dev.ballast.clients.flink.Metrics;
import dev.ballast.clients.flink.Metrics.Spread;
import dev.ballast.clients.kafka.ConsumerGroups;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.Sample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes one job's samples. One thread uses it at a time. */
final class JobMeter {
    private static final String CPU = "Status.JVM.CPU.Load";

    private final String target;
    private final BacklogSource backlogSource;
    private final Function<String, ConsumerGroups.Offsets> offsets;
    private final Map<String, VertexMeter> meters = new HashMap<>();
    private final GroupLag groupLag = new GroupLag();
    private @Nullable JobView lastRunning;

    JobMeter(String target, BacklogSource backlogSource, Function<String, ConsumerGroups.Offsets> offsets) {
        this.target = target;
        this.backlogSource = backlogSource;
        this.offsets = offsets;
    }

    /** The job's sample, and a fault for what could not be read. The name is that of the job or its resource. */
    List<Sample> sample(JobView job, String name, long time) {
        if (!job.graph().running()) {
            meters.clear();
            return List.of(
                    lastRunning == null
                            ? new Fault(
                                    target, time, "the job is " + job.graph().state())
                            : job.withGraphOf(lastRunning).shape(target, time));
        }
        if (lastRunning == null
                || lastRunning.graph().startedAt() != job.graph().startedAt()) {
            meters.clear();
            groupLag.restarted(time - (job.graph().now() - job.graph().startedAt()));
        }
        lastRunning = job;

        List<Sample> samples = new ArrayList<>();
        JobFigures figures = new JobFigures(job.shape(target, time));
        for (JobGraph.Node node : job.graph().nodes()) {
            VertexMeter meter = meters.computeIfAbsent(node.id(), id -> new VertexMeter(backlogSource.recordBytes()));
            figures.add(node.reads(), meter.read(Metrics.ofVertex(job, node), node, time), meter.restartedAt());
        }
        backlogSource.groupOf(name).ifPresent(group -> {
            Optional<Backlog> lag = Optional.empty();
            try {
                lag = groupLag.advance(offsets.apply(group), time, job.checkpointAgeMs());
            } catch (RemoteException e) {
                samples.add(new Fault(target, time, e.reason()));
            }
            figures.addGroup(group, lag, groupLag.partitions());
        });
        samples.add(figures.sample(cpu(job).orElse(null)));
        return List.copyOf(samples);
    }

    /** The TaskManagers' CPU says nothing of one job among several. */
    private static Optional<Double> cpu(JobView job) {
        return job.cluster().runningJobs() > 1
                ? Optional.empty()
                : Metrics.ofTaskManagers(job)
                        .read(List.of(CPU))
                        .map(values -> values.get(CPU))
                        .filter(load -> load.min() >= 0 && load.mean() <= 1)
                        .map(Spread::mean);
    }
}
