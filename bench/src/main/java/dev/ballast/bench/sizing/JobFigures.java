package dev.ballast.bench.sizing;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How {@code adaptive} compares with its peers on jobs. A ratio is absent where the peer was not run, or has no waste.
 *
 * @param wasteToFlinkAutoscaler the geometric mean of the traces' ratios; absent unless every trace has one
 * @param wasteToBestTuned the geometric mean over the traces on which some tuned peer is within the breach limit
 */
record JobFigures(
        double worstBreach,
        double worstRescalesPerDay,
        @Nullable Double wasteToFlinkAutoscaler,
        @Nullable Double wasteToBestTuned,
        List<OfTrace> traces) {

    /** One trace's ratios: to the library at its defaults, and to the best tuned peer within the breach limit. */
    record OfTrace(
            String trace,
            @Nullable Double wasteToFlinkAutoscaler,
            @Nullable Contender bestTuned,
            @Nullable Double wasteToBestTuned) {}

    /** There are none if {@code adaptive} was not run. */
    static Optional<JobFigures> of(List<JobResult> results) {
        List<JobResult> ours = results.stream()
                .filter(result -> result.contender() == Contender.ADAPTIVE)
                .toList();
        if (ours.isEmpty()) {
            return Optional.empty();
        }
        List<OfTrace> traces = ours.stream().map(our -> compare(our, results)).toList();
        List<OfTrace> contested =
                traces.stream().filter(trace -> trace.bestTuned() != null).toList();
        return Optional.of(new JobFigures(
                ours.stream().mapToDouble(JobResult::breach).max().orElseThrow(),
                ours.stream().mapToDouble(JobResult::rescalesPerDay).max().orElseThrow(),
                geometricMean(traces, OfTrace::wasteToFlinkAutoscaler),
                geometricMean(contested, OfTrace::wasteToBestTuned),
                traces));
    }

    private static OfTrace compare(JobResult ours, List<JobResult> results) {
        JobResult library =
                least(ours, results, peer -> peer.contender() == Contender.FLINK_AUTOSCALER && !peer.tuned());
        JobResult best = least(ours, results, peer -> peer.tuned() && peer.withinLimit());
        return new OfTrace(
                ours.trace(), ratio(ours, library), best == null ? null : best.contender(), ratio(ours, best));
    }

    private static @Nullable JobResult least(JobResult ours, List<JobResult> results, Predicate<JobResult> among) {
        return results.stream()
                .filter(among.and(peer -> peer.trace().equals(ours.trace())))
                .min(Comparator.comparingDouble(JobResult::waste))
                .orElse(null);
    }

    private static @Nullable Double ratio(JobResult ours, @Nullable JobResult peer) {
        return peer == null || peer.waste() <= 0 || ours.waste() <= 0 ? null : ours.waste() / peer.waste();
    }

    private static @Nullable Double geometricMean(List<OfTrace> traces, Function<OfTrace, @Nullable Double> ratio) {
        double[] logs = traces.stream()
                .map(ratio)
                .filter(Objects::nonNull)
                .mapToDouble(Math::log)
                .toArray();
        return logs.length == 0 || logs.length < traces.size()
                ? null
                : Math.exp(Arrays.stream(logs).average().orElseThrow());
    }
}
