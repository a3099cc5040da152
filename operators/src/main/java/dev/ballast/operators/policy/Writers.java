package dev.ballast.operators.policy;

import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.WriterSample;
import dev.ballast.state.sample.WriterSample.Flow;
import dev.ballast.state.signal.Links;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The jobs that write to a tier, taken together.
 *
 * @param jobs sorted by name
 */
public record Writers(List<WriterSample> jobs) {
    private static final Writers NONE = new Writers(List.of());

    /** Nodes are slow to come and slower to go, so a backlog gets longer than a job would give it. */
    private static final long CLEARING_MILLIS = 10 * Units.MINUTE;

    /** Less than this is the ordinary rise and fall of a backlog. */
    private static final double LEAST_FACTOR = 1.1;

    /** The average of a job that has stopped only tends to 0. */
    private static final double LEAST_THROUGHPUT = 0.01;

    public static Writers of(Tier tier) {
        Links links = tier.signals().links();
        return links == null ? NONE : new Writers(links.writersAt(tier.time()));
    }

    /**
     * What the jobs have to deliver, as a multiple of what they get through; at least 1. Jobs that keep up count too,
     * so a small one that lags among large ones moves it little.
     */
    double factor() {
        if (jobs.isEmpty()) {
            return 1;
        }
        Sum all = sum(Writers::writing);
        return all.throughput() == 0 ? 1 : Math.max(1, all.due() / all.throughput());
    }

    boolean hideDemand() {
        return factor() >= LEAST_FACTOR;
    }

    /** Names the jobs that are furthest short first. Only for jobs that {@link #hideDemand}. */
    String clause() {
        List<String> lagging = jobs.stream()
                .filter(job -> writing(job) && Sum.of(job).shortfall() > 0)
                .sorted(Comparator.comparingDouble(job -> -Sum.of(job).shortfall()))
                .map(WriterSample::job)
                .toList();
        Sum all = sum(Writers::writing);
        return "the jobs that write to it must deliver " + Words.number(factor()) + " times the "
                + Words.rate(all.throughput()) + " that gets through (" + Words.rate(all.arriving()) + " arriving, and "
                + records(all) + " to clear in " + Words.duration(CLEARING_MILLIS) + "; behind: "
                + Words.names(lagging) + ")";
    }

    /** A backlog is writes that are yet to come, so the present load says too little to shrink by. */
    Optional<Verdict> objection() {
        if (jobs.stream().noneMatch(WriterSample::behind)) {
            return Optional.empty();
        }
        List<String> behind = jobs.stream()
                .filter(WriterSample::behind)
                .map(WriterSample::job)
                .toList();
        return Optional.of(Verdict.hold(
                Reason.WRITER_BEHIND,
                "The tier has room, and does not shrink while " + records(sum(WriterSample::behind))
                        + " wait to be written to it by " + Words.names(behind) + "."));
    }

    public Map<String, Double> signals() {
        return jobs.stream().allMatch(job -> job.flow() == null)
                ? Map.of()
                : Map.of(
                        "writer_demand",
                        factor(),
                        "writer_backlog",
                        sum(job -> true).backlog());
    }

    /** A job that gets nothing through is no part of the tier's load, so its backlog is no multiple of that. */
    private static boolean writing(WriterSample job) {
        return Sum.of(job).throughput() >= LEAST_THROUGHPUT;
    }

    private Sum sum(Predicate<WriterSample> counted) {
        return jobs.stream().filter(counted).map(Sum::of).reduce(Sum.ZERO, Sum::plus);
    }

    private static String records(Sum sum) {
        return Words.count(Math.rint(sum.backlog()), "record");
    }

    /** Flows added up, which may come to more than any one flow can. */
    private record Sum(double throughput, double arriving, double backlog) {
        static final Sum ZERO = new Sum(0, 0, 0);

        static Sum of(WriterSample job) {
            Flow flow = job.flow();
            return flow == null ? ZERO : new Sum(flow.throughput(), flow.arriving(), flow.backlog());
        }

        Sum plus(Sum other) {
            return new Sum(throughput + other.throughput, arriving + other.arriving, backlog + other.backlog);
        }

        double due() {
            return arriving + backlog * Units.SECOND / CLEARING_MILLIS;
        }

        double shortfall() {
            return due() - throughput;
        }
    }
}
