package dev.ballast.operators.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.Vertex;
import dev.ballast.state.signal.Ewma;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sizing of each vertex by its rate per busy second. A vertex that takes r records a second with p subtasks, busy
 * for a share b of the time, can do r / (p b) with each. So f times that rate takes p b f subtasks, whatever r is.
 */
final class VertexSizing implements JobSizing {
    private final Job job;
    private final JobSettings settings;
    private final List<Vertex> vertices;
    private final int slotsEach;
    private final int widest;

    /** For each set of vertices in lockstep, the lowest of their limits. */
    private final Map<Integer, Limit> limits;

    VertexSizing(Job job, JobSettings settings) {
        this.job = job;
        this.settings = settings;
        this.vertices = job.vertices();
        this.slotsEach = requireNonNullElse(job.sample().slots(), 1);
        this.widest = vertices.stream().mapToInt(Vertex::parallelism).max().orElseThrow();
        this.limits = vertices.stream()
                .collect(Collectors.toMap(
                        Vertex::lockstep, VertexSizing::limit, (a, b) -> Limit.lowest(Stream.of(a, b))));
    }

    @Override
    public Plan larger(Demand demand) {
        List<Double> needs = IntStream.range(0, vertices.size())
                .mapToObj(i -> vertices.get(i).parallelism()
                        * demand.toGrow(saturation(i), demand.behind() ? load(i) : provenLoad(i)))
                .toList();
        List<Integer> allowed = inLockstep(i -> {
            Vertex vertex = vertices.get(i);
            Alignment alignment = Alignment.of(vertex);
            int most = alignment.asFastAs(limitOfGrowth(vertex).most());
            return Math.max(vertex.wanted(), Math.min(alignment.covering(needs.get(i)), most));
        });
        int tightest = IntStream.range(0, vertices.size())
                .boxed()
                .max(Comparator.comparingDouble(
                        i -> needs.get(i) / vertices.get(i).parallelism()))
                .orElseThrow();
        Vertex vertex = vertices.get(tightest);
        Size size = cut(allowed, settings.maxWorkers());
        int wanted = Alignment.of(vertex).covering(needs.get(tightest));
        return new Plan(
                size.atLeast(job.size()),
                described(tightest) + " " + demand.forSubtasks(needs.get(tightest)),
                Limit.ofWorkers(settings)
                        .binding(workers(allowed))
                        .or(() -> limitOfGrowth(vertex).binding(wanted)));
    }

    @Override
    public Size smallest(Demand demand) {
        List<Integer> needs = inLockstep(i -> {
            Vertex vertex = vertices.get(i);
            double need = vertex.parallelism() * demand.toShrink(load(i), Job.busiest(vertex));
            return Math.min(vertex.wanted(), Alignment.of(vertex).covering(need));
        });
        if (workers(needs) < settings.minWorkers()) {
            List<Integer> least = scaled(settings.minWorkers());
            List<Integer> tooFew = needs;
            needs = inLockstep(i -> Math.min(vertices.get(i).wanted(), Math.max(tooFew.get(i), least.get(i))));
        }
        JobRun run = job.sample().run();
        // A restart is worth it only if it frees something.
        boolean frees = (run != null && run.scaling() == JobRun.Scaling.SLOTS)
                ? Vertex.slots(vertices, needs::get) < slotsNow()
                : workers(needs) < job.size().count();
        return frees ? size(needs) : job.size();
    }

    @Override
    public Size withWorkers(int workers) {
        return workers == job.size().count() ? job.size() : cut(scaled(workers), workers);
    }

    @Override
    public Size within(Size size, int workers) {
        return cut(size.parallelism() == null ? scaled(size.count()) : size.parallelism(), workers);
    }

    /** Every vertex in its present proportion to the slots. */
    private List<Integer> scaled(int workers) {
        double factor = (double) workers * slotsEach / slotsNow();
        return inLockstep(i -> Math.min(
                Demand.whole(vertices.get(i).wanted() * factor),
                Math.max(vertices.get(i).wanted(), sharedLimit(vertices.get(i)).most())));
    }

    /** Lowers the widest vertices until the job fits. Growth gives way first, so that cutting it shrinks nothing. */
    private Size cut(List<Integer> parallelism, int workers) {
        boolean roomForNow = Vertex.workers(slotsNow(), slotsEach) <= workers;
        List<Integer> fitted = parallelism;
        for (int top = (int) Math.min(Collections.max(parallelism), (long) workers * slotsEach);
                top > 0 && workers(fitted) > workers;
                top--) {
            int ceiling = top;
            fitted = inLockstep(i -> Math.min(
                    parallelism.get(i),
                    Math.max(
                            roomForNow ? vertices.get(i).wanted() : 1,
                            Alignment.of(vertices.get(i)).asFastAs(ceiling))));
        }
        return size(fitted);
    }

    private double load(int i) {
        Ewma busy = job.signals().vertexBusy().get(i);
        return Math.max(busy.known() ? Job.mean(busy) : job.load(), cpu(i));
    }

    private double provenLoad(int i) {
        return Job.polling(vertices.get(i)) ? cpu(i) : load(i);
    }

    /** CPU is a worker's, so it is relieved only by widening the vertex that decides how many workers there are. */
    private double cpu(int i) {
        return vertices.get(i).parallelism() == widest ? job.cpu() : 0;
    }

    /** One full subtask holds back its whole vertex. Where nothing is full, it is the reading that is too slow. */
    private double saturation(int i) {
        Vertex vertex = vertices.get(i);
        if (!job.signals().vertexBusy().get(i).known()) {
            return vertex.load() == null ? 1 : 1 - vertex.load().backPressured();
        }
        if (vertex.input() == Vertex.Input.SOURCE && job.peakLoad() < settings.targetCpu()) {
            return 1;
        }
        return Math.max(load(i), Job.busiest(vertex) >= settings.grow().cpu() ? Job.busiest(vertex) : 0);
    }

    private String described(int i) {
        Vertex vertex = vertices.get(i);
        Ewma busy = job.signals().vertexBusy().get(i);
        String has = Words.quote(vertex.name()) + " has " + Words.count(vertex.parallelism(), "subtask");
        return vertex.load() == null || busy.mean() < 0.01
                ? has + "."
                : has + ", good for " + Words.rate(vertex.load().rate() / vertex.parallelism() / busy.mean())
                        + " each.";
    }

    private static Limit limit(Vertex vertex) {
        return Limit.lowest(Stream.concat(
                Limit.ofPartitions(vertex.load() == null ? null : vertex.load().partitions()),
                Stream.of(Limit.ofMaxParallelism(vertex.maxParallelism()))));
    }

    private Limit limitOfGrowth(Vertex vertex) {
        return Limit.lowest(Stream.of(sharedLimit(vertex), Limit.ofStep(settings, vertex.parallelism())));
    }

    private Limit sharedLimit(Vertex vertex) {
        return requireNonNull(limits.get(vertex.lockstep()));
    }

    /** Gives vertices in lockstep the largest of their values. */
    private List<Integer> inLockstep(IntUnaryOperator parallelismAt) {
        Map<Integer, Integer> largest = new HashMap<>();
        for (int i = 0; i < vertices.size(); i++) {
            largest.merge(vertices.get(i).lockstep(), parallelismAt.applyAsInt(i), Math::max);
        }
        return vertices.stream()
                .map(vertex -> requireNonNull(largest.get(vertex.lockstep())))
                .toList();
    }

    private int slotsNow() {
        return Vertex.slots(vertices, i -> vertices.get(i).wanted());
    }

    private int workers(List<Integer> parallelism) {
        return Vertex.workers(Vertex.slots(vertices, parallelism::get), slotsEach);
    }

    private Size size(List<Integer> parallelism) {
        return job.size().parallelism() == null
                ? Size.ofWorkers(workers(parallelism))
                : Size.ofVertices(workers(parallelism), parallelism);
    }
}
