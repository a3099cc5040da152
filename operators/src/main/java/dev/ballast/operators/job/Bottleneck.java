package dev.ballast.operators.job;

import dev.ballast.state.Words;
import dev.ballast.state.sample.Vertex;
import dev.ballast.state.sample.VertexLoad;
import java.util.Comparator;
import java.util.Optional;

/** Names what holds back a job that more workers do not help. */
final class Bottleneck {
    private static final double MOST_OF_THE_BACKLOG = 0.8;
    private static final double SATURATED = 0.8;

    /** The busiest subtask has at least this multiple of the mean load. */
    private static final double SKEWED = 1.5;

    private Bottleneck() {}

    static Optional<String> hotspot(Job job) {
        return Optional.ofNullable(job.sample().hotspot())
                .filter(spot -> job.backlog() > 0 && spot.backlog() >= MOST_OF_THE_BACKLOG * job.backlog())
                .map(spot -> Words.percent(Math.min(1, spot.backlog() / job.backlog())) + " of the backlog is in "
                        + spot.name() + ", which is hot or stuck.");
    }

    static String of(Job job) {
        return hotspot(job)
                .or(() -> job.vertices().stream()
                        .max(Comparator.comparingDouble(Job::busiest))
                        .filter(vertex -> Job.busiest(vertex) >= SATURATED)
                        .map(Bottleneck::saturated))
                .orElse(
                        job.loadKnown() && job.load() < SATURATED
                                ? "Its workers have time to spare, so look for a hot or stuck partition, or a slow source or sink."
                                : "Look for a slow sink or service, a hot partition or key, or workers that share their CPUs.");
    }

    private static String saturated(Vertex vertex) {
        double mean = Optional.ofNullable(vertex.load()).map(VertexLoad::busy).orElse(1.0);
        return Job.busiest(vertex) >= SKEWED * mean
                ? "One subtask of " + Words.quote(vertex.name()) + " is " + Words.percent(Job.busiest(vertex))
                        + " busy and the mean is " + Words.percent(mean) + ": a hot "
                        + (vertex.input() == Vertex.Input.SOURCE ? "partition." : "key.")
                : "Every subtask of " + Words.quote(vertex.name())
                        + " is busy, and each has slowed down: a slow sink or"
                        + " service behind it, or CPUs that they share.";
    }
}
