package dev.ballast.bench.sizing;

import dev.ballast.operators.policy.TierSettings.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The figures of {@code adaptive} over a peer's, on one trace or summed over all.
 *
 * @param rejectedRatio absent where the peer rejected nothing
 */
record TierRatio(
        Storage storage,
        String trace,
        Contender peer,
        long rejected,
        long peerRejected,
        @Nullable Double rejectedRatio,
        double coreHoursRatio) {

    static final String ALL_TRACES = "all traces";

    /** For each storage and each peer that was run beside {@code adaptive}: every trace, and then the total. */
    static List<TierRatio> of(List<TierResult> results) {
        List<TierRatio> ratios = new ArrayList<>();
        for (Storage storage : Sizing.STORAGES) {
            List<TierResult> ours = runs(results, storage, Contender.ADAPTIVE);
            for (Contender peer : Contender.FOR_TIERS) {
                List<TierResult> theirs = runs(results, storage, peer);
                if (peer != Contender.ADAPTIVE && !ours.isEmpty() && !theirs.isEmpty()) {
                    for (int i = 0; i < ours.size(); i++) {
                        ratios.add(of(ours.get(i).trace(), List.of(ours.get(i)), List.of(theirs.get(i))));
                    }
                    ratios.add(of(ALL_TRACES, ours, theirs));
                }
            }
        }
        return ratios;
    }

    private static TierRatio of(String trace, List<TierResult> ours, List<TierResult> theirs) {
        double rejected = sum(ours, TierResult::rejected);
        double peerRejected = sum(theirs, TierResult::rejected);
        return new TierRatio(
                theirs.getFirst().storage(),
                trace,
                theirs.getFirst().contender(),
                (long) rejected,
                (long) peerRejected,
                peerRejected == 0 ? null : rejected / peerRejected,
                sum(ours, TierResult::coreHours) / sum(theirs, TierResult::coreHours));
    }

    private static List<TierResult> runs(List<TierResult> results, Storage storage, Contender contender) {
        return results.stream()
                .filter(result -> result.storage() == storage && result.contender() == contender)
                .toList();
    }

    private static double sum(List<TierResult> results, ToDoubleFunction<TierResult> figure) {
        return results.stream().mapToDouble(figure).sum();
    }
}
