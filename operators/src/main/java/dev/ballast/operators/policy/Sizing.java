package dev.ballast.operators.policy;

import dev.ballast.state.Size;
import dev.ballast.state.decision.Reason;
import java.util.Optional;

/** The part of the policy that depends on where the tier's data lives. */
interface Sizing {

    static Sizing of(Tier tier, TierSettings settings) {
        return switch (settings.storage()) {
            case LOCAL -> new LocalSizing(tier, settings);
            case REMOTE -> new RemoteSizing(tier, settings);
        };
    }

    /** Growth, or the hold that says why a tier that is too small cannot grow. Empty if it is large enough. */
    Optional<Verdict> growth(Strain strain, Load load);

    /** The write cores of the size that the tier should have. */
    double cores();

    /** The smallest size for a load that leaves the given share of memory and disk. Needs data with no {@link Gaps}. */
    Need smallest(Load load, double headroom);

    /** The smallest size that holds the data at all, which is as far as a pin may go. */
    Need smallestSafe();

    /** The next step on the way down to a goal, or the hold that stands in its way. */
    Verdict shrinkTowards(Size goal, Reason reason, String explanation);
}
