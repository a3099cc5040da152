package dev.ballast.operators.job;

import dev.ballast.state.Words;
import dev.ballast.state.sample.Vertex;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The most workers or subtasks that something allows, and a clause that names it. */
record Limit(int most, String clause) {

    static Limit lowest(Stream<Limit> limits) {
        return limits.min(Comparator.comparingInt(Limit::most)).orElseThrow();
    }

    static Limit ofWorkers(JobSettings settings) {
        return new Limit(settings.maxWorkers(), "max_workers is " + settings.maxWorkers());
    }

    /** Rounded up, so that a job of one can grow at any max_step. */
    static Limit ofStep(JobSettings settings, int now) {
        double step = settings.grow().maxStep();
        return new Limit(Demand.whole(now * step), "max_step is " + Words.number(step));
    }

    static Limit ofMaxParallelism(int most) {
        return new Limit(most, "the maximum parallelism is " + most);
    }

    static Stream<Limit> ofPartitions(@Nullable Integer partitions) {
        return Stream.ofNullable(partitions)
                .map(most -> new Limit(most, "the source has " + Words.count(most, "partition")));
    }

    Limit inWorkersOf(int slots) {
        return new Limit(Vertex.workers(most, slots), clause);
    }

    Optional<String> binding(int wanted) {
        return wanted > most ? Optional.of(clause) : Optional.empty();
    }
}
