package dev.ballast.operators.job;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.Size;
import dev.ballast.state.placement.Plan;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sizing from a job's totals, as if every worker did an even share. */
record WholeJobSizing(Job job, JobSettings settings) implements JobSizing {

    @Override
    public Plan larger(Demand demand) {
        int now = job.size().count();
        int wanted = Demand.whole(now * demand.toGrow(1, job.load()));
        Limit limit = Limit.lowest(Stream.of(
                        Stream.of(Limit.ofWorkers(settings)),
                        Stream.concat(
                                        maxParallelism(),
                                        Limit.ofPartitions(job.sample().partitions()))
                                .map(this::inWorkers),
                        Stream.of(Limit.ofStep(settings, now)))
                .flatMap(Function.identity()));
        String how = demand.forWorkers(now, wanted);
        return new Plan(Size.ofWorkers(Math.max(now, Math.min(wanted, limit.most()))), how, limit.binding(wanted));
    }

    @Override
    public Size smallest(Demand demand) {
        int need = Demand.whole(job.runningSize().count() * demand.toShrink(job.load(), 0));
        return Size.ofWorkers(Math.min(job.size().count(), Math.max(settings.minWorkers(), need)));
    }

    @Override
    public Size withWorkers(int workers) {
        return Size.ofWorkers(
                maxParallelism().map(limit -> inWorkers(limit).most()).reduce(workers, Math::min));
    }

    @Override
    public Size within(Size size, int workers) {
        return Size.ofWorkers(Math.min(size.count(), workers));
    }

    private Stream<Limit> maxParallelism() {
        return Stream.ofNullable(job.sample().maxParallelism()).map(Limit::ofMaxParallelism);
    }

    private Limit inWorkers(Limit subtasks) {
        return subtasks.inWorkersOf(requireNonNullElse(job.sample().slots(), 1));
    }
}
