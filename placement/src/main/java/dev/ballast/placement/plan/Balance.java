package dev.ballast.placement.plan;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.Peaks;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.List;
import java.util.stream.Stream;

/** How even a cluster is, tier by tier. Working it out takes no search. */
public record Balance(List<TierBalance> tiers) {
    public static Balance of(Snapshot snapshot) {
        return after(snapshot, List.of());
    }

    /** The balance once some moves have ended. They need not be legal, but each must find its copy and its target. */
    public static Balance after(Snapshot snapshot, List<Relocation> moves) {
        Layout layout = Layout.of(snapshot);
        Rules rules = Rules.of(layout);
        for (Relocation relocation : moves) {
            Move move = layout.find(relocation).orElseThrow(() -> Plans.refused(rules, relocation));
            layout.move(move.copy(), move.to());
        }
        return new Balance(
                rules.tiers().stream().map(tier -> TierBalance.of(layout, tier)).toList());
    }

    /** The worst tier's, for each of the two. */
    public Peaks peaks() {
        return worst(tiers.stream().map(TierBalance::peaks));
    }

    static Peaks worst(Stream<Peaks> peaks) {
        return peaks.reduce(
                new Peaks(1, 1),
                (one, other) -> new Peaks(
                        Math.max(one.heatPeak(), other.heatPeak()), Math.max(one.diskPeak(), other.diskPeak())));
    }
}
