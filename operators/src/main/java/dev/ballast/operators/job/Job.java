package dev.ballast.operators.job;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.SinkSample;
import dev.ballast.state.sample.Vertex;
import dev.ballast.state.sample.VertexLoad;
import dev.ballast.state.signal.Ewma;
import dev.ballast.state.signal.JobSignals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A job at one tick: what its signals add up to.
 *
 * @param sink the word of the tier that it writes to, if that has pushed back lately
 */
public record Job(long time, JobSignals signals, @Nullable SinkSample sink) {
    /** Stands for the backlog time of a job that reads nothing. */
    private static final double FOREVER_MILLIS = 365.0 * Units.DAY;

    /** Growth under this share of the throughput is what is left of an old change in the average. */
    private static final double LEVEL = 0.001;

    /** A healthy backlog goes up and down. One that has not fallen for this long is on its way up. */
    private static final long TREND_MILLIS = Units.MINUTE;

    /** The word of the tier that limits the job. Meanwhile its figures say nothing of what its workers can do. */
    public Optional<SinkSample> heldBack() {
        return sink != null && sink.limiting() ? Optional.of(sink) : Optional.empty();
    }

    public JobSample sample() {
        return signals.last();
    }

    public Size size() {
        return sample().size();
    }

    double throughput() {
        return mean(signals.throughput());
    }

    double growth() {
        return mean(signals.growth());
    }

    double backlog() {
        return requireNonNullElse(sample().backlog(), 0.0);
    }

    /** Backlog over throughput. The average lags a rising throughput, and would overstate the time. */
    double backlogMillis() {
        double rate = Math.max(throughput(), requireNonNullElse(sample().throughput(), 0.0));
        return backlog() == 0 ? 0 : Math.min(FOREVER_MILLIS, backlog() / rate * Units.SECOND);
    }

    /** A sentence on when the backlog will be gone at its present growth, if that is soon enough to wait for. */
    Optional<String> draining(JobSettings settings) {
        double millis = growth() < 0 ? backlog() / -growth() * Units.SECOND : Double.POSITIVE_INFINITY;
        return millis <= settings.grow().onTimeMillis()
                ? Optional.of("The backlog will be gone in " + Words.duration((long) millis) + ".")
                : Optional.empty();
    }

    /** What arrives, as a multiple of what is read. */
    double keepUp() {
        return throughput() == 0 ? 1 : Math.max(0, Math.min(JobSample.MAX_WORKERS, 1 + growth() / throughput()));
    }

    boolean caughtUp(JobSettings settings) {
        return backlogMillis() < settings.shrink().backlogMillis();
    }

    boolean backlogRising() {
        return backlog() > 0 && growth() > LEVEL * throughput();
    }

    boolean backlogGrowing() {
        return backlogRising() && time - signals.marks().fellAt() >= TREND_MILLIS;
    }

    double cpu() {
        return mean(signals.cpu());
    }

    boolean busyKnown() {
        for (Ewma vertex : signals.vertexBusy()) {
            if (vertex.known()) {
                return true;
            }
        }
        return signals.busy().known();
    }

    double busy() {
        return busy(vertex -> true);
    }

    /** Loops here and below, as a backtest asks for these several times in each of millions of ticks. */
    private double busy(Predicate<Vertex> counted) {
        double busy = mean(signals.busy());
        for (int i = 0; i < signals.vertexBusy().size(); i++) {
            if (counted.test(vertices().get(i))) {
                busy = Math.max(busy, mean(signals.vertexBusy().get(i)));
            }
        }
        return busy;
    }

    boolean loadKnown() {
        return signals.cpu().known() || busyKnown();
    }

    /** A job that waits on I/O is busy with an idle CPU, so the greater of the two counts. */
    double load() {
        return Math.max(cpu(), busy());
    }

    /** The load that is sure to be work. Whether a polling source is too small shows only in its backlog. */
    double provenLoad() {
        return Math.max(cpu(), busy(vertex -> !polling(vertex)));
    }

    static boolean polling(Vertex vertex) {
        return vertex.load() != null && Boolean.TRUE.equals(vertex.load().polling());
    }

    /** The average of a steady 0.9 is a rounding error off, and must not cross a threshold of 0.9. */
    static double mean(Ewma average) {
        return Math.rint(average.mean() * 1e9) / 1e9;
    }

    /** The load of the one subtask that has the most. */
    double peakLoad() {
        double peak = load();
        for (Vertex vertex : vertices()) {
            peak = Math.max(peak, busiest(vertex));
        }
        return peak;
    }

    /** The same without the lag of an average. */
    double latestLoad() {
        return Math.max(
                peakLoad(),
                Math.max(requireNonNullElse(sample().cpu(), 0.0), requireNonNullElse(sample().busy(), 0.0)));
    }

    List<Vertex> vertices() {
        return requireNonNullElse(sample().vertices(), List.of());
    }

    static double busiest(Vertex vertex) {
        return Optional.ofNullable(vertex.load()).map(VertexLoad::busiest).orElse(0.0);
    }

    /** The size that it runs at, which lags the size that it should have. */
    Size runningSize() {
        JobRun run = sample().run();
        int workers = run == null ? sample().workers() : run.workers();
        return size().parallelism() == null
                ? Size.ofWorkers(workers)
                : Size.ofVertices(
                        workers, vertices().stream().map(Vertex::parallelism).toList());
    }

    /** Whether it is running, at the size that it should have. */
    public boolean arrived() {
        return sample().running() && runningSize().matches(size());
    }

    /** When it was last seen to restart, or 0. */
    long restartedAt() {
        JobRun run = sample().run();
        return Math.max(signals.marks().restartedAt(), run == null ? 0 : sample().time() - run.uptimeMs());
    }

    /** What is known, as a sentence. */
    String figures() {
        List<String> parts = new ArrayList<>();
        if (signals.throughput().known()) {
            parts.add("throughput is " + Words.rate(throughput()));
        }
        if (sample().backlog() != null) {
            parts.add("the backlog is " + Words.count(Math.rint(backlog()), "record") + backlogDetail());
        }
        if (loadKnown()) {
            parts.add((busy() > cpu() ? "busy time is " : "CPU is ") + Words.percent(load()));
        }
        return parts.isEmpty() ? "The job gives no figures." : Words.capital(String.join(", ", parts)) + ".";
    }

    private String backlogDetail() {
        if (backlog() == 0 || throughput() == 0) {
            return "";
        }
        String trend = Math.abs(growth()) <= LEVEL * throughput()
                ? ""
                : (growth() > 0 ? ", growing by " : ", falling by ") + Words.rate(Math.abs(growth()));
        return " (" + Words.duration((long) backlogMillis()) + trend + ")";
    }
}
