package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import dev.ballast.state.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A streaming job at one time. A figure that is absent is not known.
 *
 * @param workers the TaskManagers that the job should have
 * @param throughput records a second that its sources read
 * @param backlog records that wait to be read
 * @param backlogGrowth records a second; without it, the growth is worked out from successive backlogs
 * @param busy the share of time in which its busiest vertex works, waiting on I/O included
 * @param state Flink's name for the job's state; absent means running
 * @param slots of one worker; absent means 1
 * @param partitions of the widest source
 * @param vertices sources first; where present, they give the limits in place of the job's own
 */
public record JobSample(
        String target,
        @IsoTime long time,
        int workers,
        @Nullable Double throughput,
        @Nullable Double backlog,
        @Nullable Double backlogGrowth,
        @Nullable Double cpu,
        @Nullable Double busy,
        @Nullable String state,
        @Nullable Integer slots,
        @Nullable Integer maxParallelism,
        @Nullable Integer partitions,
        @Nullable Hotspot hotspot,
        @Nullable List<Vertex> vertices,
        @Nullable JobRun run,
        @Nullable ManagedBy managedBy)
        implements Sample {

    public static final int MAX_WORKERS = 100_000;
    public static final int MAX_VERTICES = 1000;
    public static final String RUNNING = "RUNNING";

    static final double MAX_RECORDS = 1e15;

    public JobSample {
        Require.name("target", target);
        Require.upTo("workers", workers, MAX_WORKERS);
        Require.upTo("throughput", throughput, MAX_RECORDS);
        Require.upTo("backlog", backlog, MAX_RECORDS);
        Require.upTo("backlog_growth", backlogGrowth == null ? null : Math.abs(backlogGrowth), MAX_RECORDS);
        Require.upTo("cpu", cpu, 1);
        Require.upTo("busy", busy, 1);
        Require.positive("slots", slots, Vertex.MAX_PARALLELISM);
        Require.positive("max_parallelism", maxParallelism, Vertex.MAX_PARALLELISM);
        Require.positive("partitions", partitions, Vertex.MAX_PARTITIONS);
        if (state != null) {
            Require.name("state", state);
        }
        if (vertices != null) {
            Require.positive("the number of vertices", vertices.size(), MAX_VERTICES);
            vertices.forEach(vertex -> Require.present("a vertex", vertex));
        }
    }

    public Size size() {
        return vertices == null || run == null || run.scaling() == JobRun.Scaling.WORKERS
                ? Size.ofWorkers(workers)
                : Size.ofVertices(workers, vertices.stream().map(Vertex::wanted).toList());
    }

    public boolean running() {
        return workers > 0 && (state == null || state.equalsIgnoreCase(RUNNING));
    }

    /** Records wait, and none is read. */
    public boolean standingStill() {
        return throughput != null && throughput == 0 && backlog != null && backlog > 0;
    }
}
