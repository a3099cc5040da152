package dev.ballast.sources.flink;

import static java.util.Objects.requireNonNull;

import dev.ballast.state.Words;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.Vertex;
import dev.ballast.state.sample.VertexLoad;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds up a job's vertices into its sample, and keeps note of what is left out. */
final class JobFigures {
    private final JobSample shape;
    private final List<Vertex> vertices = new ArrayList<>();
    private long uptimeMs;
    private @Nullable Double throughput = 0.0;
    private @Nullable Backlog backlog;
    private @Nullable String missingLoad;
    private @Nullable String missingBacklog;

    JobFigures(JobSample shape) {
        this.shape = shape;
        this.uptimeMs = requireNonNull(shape.run()).uptimeMs();
    }

    /** Takes the vertices in the job's order. */
    void add(boolean source, Optional<VertexMeter.Measured> measured, long restartedAt) {
        Vertex vertex = requireNonNull(shape.vertices()).get(vertices.size());
        vertices.add(vertex.with(measured.map(VertexMeter.Measured::load).orElse(null)));
        uptimeMs = Math.min(uptimeMs, shape.time() - restartedAt);
        if (measured.isEmpty()) {
            missingLoad = "fresh metrics from every subtask of " + Words.quote(vertex.name());
            throughput = source ? null : throughput;
        } else if (source) {
            throughput = throughput == null
                    ? null
                    : throughput + measured.get().load().rate();
            addBacklog(vertex, measured.get().backlog());
        }
    }

    private void addBacklog(Vertex source, @Nullable Backlog more) {
        if (more == null) {
            missingBacklog = "the backlog of " + Words.quote(source.name())
                    + " (set consumer_group, or record_size if it reports bytes)";
        } else {
            backlog = backlog == null ? more : backlog.plus(more);
        }
    }

    /**
     * A consumer group stands for all the sources, unless their own, fresher figures are far larger. It also tells the
     * partitions of a job that has just one source.
     */
    void addGroup(String group, Optional<Backlog> lag, int partitions) {
        missingBacklog = lag.isPresent() ? null : "two recent commits of the consumer group " + Words.quote(group);
        lag.filter(known -> backlog == null || backlog.records() <= 2 * known.records())
                .ifPresent(known -> backlog = known);
        Vertex first = vertices.get(0);
        VertexLoad load = first.load();
        if (partitions > 0
                && load != null
                && load.partitions() == null
                && vertices.stream()
                                .filter(vertex -> vertex.input() == Vertex.Input.SOURCE)
                                .count()
                        == 1) {
            vertices.set(0, first.with(load.reading(partitions, load.polling())));
        }
    }

    JobSample sample(@Nullable Double cpu) {
        return new JobSample(
                shape.target(),
                shape.time(),
                shape.workers(),
                throughput,
                backlog == null ? null : backlog.records(),
                backlog == null ? null : backlog.growth(),
                cpu,
                null,
                shape.state(),
                shape.slots(),
                null,
                null,
                backlog == null ? null : backlog.hotspot(),
                vertices,
                requireNonNull(shape.run()).measured(uptimeMs, missingLoad == null ? missingBacklog : missingLoad),
                shape.managedBy());
    }
}
