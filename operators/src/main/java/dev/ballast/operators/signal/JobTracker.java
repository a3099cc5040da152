package dev.ballast.operators.signal;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.Vertex;
import dev.ballast.state.sample.VertexLoad;
import dev.ballast.state.signal.Ewma;
import dev.ballast.state.signal.JobSignals;
import dev.ballast.state.signal.JobSignals.Cadence;
import dev.ballast.state.signal.JobSignals.Marks;
import dev.ballast.state.signal.Tick;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Folds a job's samples into its signals. A sample no newer than the last is a duplicate. */
final class JobTracker {
    /** Samples may come once a minute, and a little late. After a longer silence the old averages say nothing. */
    static final long LONGEST_INTERVAL_MILLIS = Units.MINUTE + Tick.INTERVAL_MILLIS;

    private JobTracker() {}

    static JobSignals advance(@Nullable JobSignals before, JobSample sample) {
        long time = sample.time();
        if (before == null) {
            return fresh(sample, new Marks(time, 0, sample.running() ? 0 : time, time, time, time), Cadence.UNKNOWN);
        }
        JobSample last = before.last();
        if (time <= last.time()) {
            return before;
        }
        boolean resized = !last.size().matches(sample.size());
        boolean redeployed = redeployed(last, sample);
        boolean restarted = resized || redeployed || restarted(before, sample);
        Marks marks = before.marks();
        Marks next = new Marks(
                resized ? time : marks.sizeSince(),
                redeployed ? time : marks.deployedAt(),
                restarted ? time : marks.restartedAt(),
                fell(last.backlog(), sample.backlog()) ? time : marks.fellAt(),
                sample.backlog() != null && sample.backlog() == 0 ? time : marks.emptyAt(),
                last.standingStill() ? marks.stillSince() : time);
        long elapsed = time - last.time();
        Cadence cadence = before.cadence().after(Math.min(elapsed, LONGEST_INTERVAL_MILLIS));
        return restarted || elapsed > LONGEST_INTERVAL_MILLIS
                ? fresh(sample, next, cadence)
                : fold(before, sample, elapsed, next, cadence);
    }

    /** For a sample that is all there will be. With nothing to compare it with, its backlog counts as steady. */
    static JobSignals alone(JobSample sample) {
        JobSignals first = advance(null, sample);
        Ewma growth = first.growth().known() ? first.growth() : Ewma.EMPTY.add(0, Units.SECOND);
        return new JobSignals(
                sample,
                first.throughput(),
                growth,
                first.cpu(),
                first.busy(),
                first.vertexBusy(),
                first.marks(),
                first.cadence());
    }

    private static boolean redeployed(JobSample last, JobSample next) {
        return last.run() != null
                && next.run() != null
                && !last.run().id().equals(next.run().id());
    }

    /** Bare samples show a restart only as a stall or a silence. */
    private static boolean restarted(JobSignals before, JobSample next) {
        JobRun was = before.last().run();
        JobRun is = next.run();
        return before.stalledUntil(next.time())
                || !before.last().running()
                || !next.running()
                || ((was != null && is != null)
                        ? is.uptimeMs() < was.uptimeMs()
                        : next.time() - before.last().time() > LONGEST_INTERVAL_MILLIS);
    }

    private static boolean fell(@Nullable Double before, @Nullable Double after) {
        return before == null || after == null || after == 0 || after < before;
    }

    private static JobSignals fresh(JobSample sample, Marks marks, Cadence cadence) {
        JobSignals none =
                new JobSignals(sample, Ewma.EMPTY, Ewma.EMPTY, Ewma.EMPTY, Ewma.EMPTY, List.of(), marks, cadence);
        return fold(none, sample, Units.SECOND, marks, cadence);
    }

    private static JobSignals fold(JobSignals before, JobSample sample, long elapsed, Marks marks, Cadence cadence) {
        List<Vertex> vertices = requireNonNullElse(sample.vertices(), List.of());
        List<Ewma> vertexBusy = new ArrayList<>(vertices.size());
        for (int i = 0; i < vertices.size(); i++) {
            VertexLoad load = vertices.get(i).load();
            Ewma earlier = before.vertexBusy().size() == vertices.size()
                    ? before.vertexBusy().get(i)
                    : Ewma.EMPTY;
            vertexBusy.add(add(earlier, load == null ? null : load.busy(), elapsed));
        }
        // Growth starts a sample late. It must weigh time as throughput does, as their sum is what arrives.
        long unmeasured = before.throughput().known() && !before.growth().known() ? Units.SECOND : 0;
        return new JobSignals(
                sample,
                add(before.throughput(), sample.throughput(), elapsed),
                add(before.growth(), growth(before.last(), sample), elapsed + unmeasured),
                add(before.cpu(), sample.cpu(), elapsed),
                add(before.busy(), sample.busy(), elapsed),
                vertexBusy,
                marks,
                cadence);
    }

    private static @Nullable Double growth(JobSample last, JobSample next) {
        if (next.backlogGrowth() != null
                || last.backlog() == null
                || next.backlog() == null
                || last.time() == next.time()) {
            return next.backlogGrowth();
        }
        return (next.backlog() - last.backlog()) * Units.SECOND / (next.time() - last.time());
    }

    /** A figure that has gone missing must not live on in its average. */
    private static Ewma add(Ewma average, @Nullable Double value, long elapsed) {
        return value == null ? Ewma.EMPTY : average.add(value, elapsed);
    }
}
