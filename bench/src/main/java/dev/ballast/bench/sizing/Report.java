package dev.ballast.bench.sizing;

import static dev.ballast.bench.Markdown.format;
import static dev.ballast.bench.Markdown.table;
import static java.util.stream.Collectors.joining;

import dev.ballast.state.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The results as the Markdown tables of docs/sizing-benchmark.md. A table with no rows is left out. */
final class Report {
    private static final String NONE = "-";

    private Report() {}

    static String of(List<JobResult> jobs, List<TierResult> tiers) {
        List<JobResult> tuned = jobs.stream().filter(JobResult::tuned).toList();
        Optional<JobFigures> figures = JobFigures.of(jobs);
        return section(
                        "Jobs",
                        "Trace | Sized by | Settings | Waste | Breach | Rescales a day",
                        grouped(jobs, job -> format("%s, %s", name(job.trace()), days(job)), Report::run))
                + section(
                        "The peers' tuned settings",
                        "Trace | Peer | Settings tried | The best, where they differ from the defaults",
                        grouped(tuned, job -> name(job.trace()), Report::settings))
                + section(
                        "Search tiers",
                        "Trace and storage | Sized by | Rejected requests | Share rejected | Core-hours | Rescales a day",
                        grouped(tiers, tier -> name(tier.trace()) + ", " + Words.code(tier.storage()), Report::run))
                + section(
                        "The waste of `adaptive` over its peers'",
                        "Trace | Over flink-autoscaler at its defaults | Over the best tuned peer | Which is",
                        figures.map(Report::ratios).orElse(List.of()))
                + section(
                        "The worst of `adaptive` on any trace",
                        "Breach | Rescales a day",
                        figures.map(Report::worst).stream().toList())
                + section(
                        "The tier under `adaptive` over the same under a peer",
                        "Storage and peer | Trace | Rejected requests | Core-hours",
                        grouped(
                                TierRatio.of(tiers),
                                ratio -> Words.code(ratio.storage()) + ", "
                                        + ratio.peer().label(),
                                Report::ratio));
    }

    private static String section(String title, String header, List<String> rows) {
        return rows.isEmpty() ? "" : "### " + title + " (simulated)\n\n" + table(header, rows) + "\n";
    }

    /** The first cell is left empty where it would repeat the one above. */
    private static <T> List<String> grouped(List<T> results, Function<T, String> group, Function<T, String> cells) {
        List<String> rows = new ArrayList<>();
        String above = "";
        for (T result : results) {
            String first = group.apply(result);
            rows.add((first.equals(above) ? "| " : first + " | ") + cells.apply(result));
            above = first;
        }
        return rows;
    }

    private static String run(JobResult job) {
        String settings = job.contender() == Contender.STATIC ? "for the peak" : "defaults";
        if (job.tuned()) {
            settings = job.withinLimit() ? "tuned" : "tuned; none met the limit";
        }
        return format(
                "%s | %s | %.3f | %.2f%% | %.1f",
                job.contender().label(), settings, job.waste(), 100 * job.breach(), job.rescalesPerDay());
    }

    private static String settings(JobResult job) {
        String settings = new TreeMap<>(job.settings())
                .entrySet().stream()
                        .map(setting -> "`" + setting.getKey() + "` " + setting.getValue())
                        .collect(joining(", "));
        return format(
                "%s | %s | %s",
                job.contender().label(),
                job.tried() == 0 ? NONE : format("%,d", job.tried()),
                settings.isEmpty() ? NONE : settings);
    }

    private static String run(TierResult tier) {
        return format(
                "%s | %,d | %.3f%% | %,.0f | %.1f",
                tier.contender().label(),
                tier.rejected(),
                100.0 * tier.rejected() / Math.max(1, tier.requests()),
                tier.coreHours(),
                tier.rescalesPerDay());
    }

    private static List<String> ratios(JobFigures figures) {
        List<String> rows = new ArrayList<>();
        for (JobFigures.OfTrace trace : figures.traces()) {
            rows.add(format(
                    "%s | %s | %s | %s",
                    name(trace.trace()),
                    ratio(trace.wasteToFlinkAutoscaler()),
                    ratio(trace.wasteToBestTuned()),
                    trace.bestTuned() == null ? NONE : trace.bestTuned().label()));
        }
        rows.add(format(
                "Geometric mean | %s | %s |",
                ratio(figures.wasteToFlinkAutoscaler()), ratio(figures.wasteToBestTuned())));
        return rows;
    }

    private static String worst(JobFigures figures) {
        return format("%.2f%% | %.1f", 100 * figures.worstBreach(), figures.worstRescalesPerDay());
    }

    private static String ratio(TierRatio ratio) {
        String rejected = ratio.rejectedRatio() == null
                ? format("%,d against 0", ratio.rejected())
                : ratio(ratio.rejectedRatio());
        return format("%s | %s | %s", name(ratio.trace()), rejected, ratio(ratio.coreHoursRatio()));
    }

    private static String ratio(@Nullable Double ratio) {
        return ratio == null ? NONE : format("%.3f", ratio);
    }

    private static String days(JobResult job) {
        return job.days() < 2
                ? Words.count(Math.rint(24 * job.days()), "hour")
                : Words.count(Math.rint(job.days()), "day");
    }

    private static String name(String file) {
        return file.replaceFirst("\\.\\w+$", "").replace("|", "\\|");
    }
}
