package dev.ballast.operators.policy;

import static java.util.Objects.requireNonNull;

import dev.ballast.operators.adaptive.Averages;
import dev.ballast.operators.adaptive.Forecaster;
import dev.ballast.operators.adaptive.Objective;
import dev.ballast.operators.adaptive.Spending;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Budgets;
import dev.ballast.state.learn.Forecast;
import dev.ballast.state.learn.Learned;
import dev.ballast.state.learn.TierTraits;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.state.signal.Ewma;
import dev.ballast.state.signal.Tick;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Learns what is sent to a tier and how long its growth takes, and keeps its budgets. */
final class TierLearner {
    /** First guesses at how long growth takes. A local node must also be sent its shards. */
    private static final TierTraits REMOTE = new TierTraits(null, Ewma.EMPTY, 90.0 * Units.SECOND, 0);

    private static final TierTraits LOCAL = new TierTraits(null, Ewma.EMPTY, 10.0 * Units.MINUTE, 0);
    private static final double LEAD_SHARE = 0.3;

    /** Where a node is listed only once it reports, its start is not seen. */
    private static final double LEAST_LEAD_MILLIS = 60.0 * Units.SECOND;

    /** Two leads are as far as the forecast goes. */
    private static final double LONGEST_LEAD_MILLIS = 30.0 * Units.MINUTE;

    /** Refusals that go on while shards move show how slow those are, which is in the lead, and no lack of headroom. */
    private static final long MOVING_MILLIS = 3 * Units.MINUTE;

    private TierLearner() {}

    static @Nullable Learned advance(
            @Nullable Learned stored, Tier tier, TierSettings settings, Strain strain, double cores) {
        Objective objective = settings.objective();
        Learned before = stored == null || stored.tier() == null ? null : stored;
        boolean seen = allSeen(tier);
        if (objective == null || (before == null && !seen)) {
            return null;
        }
        TierTraits first = settings.storage() == TierSettings.Storage.REMOTE ? REMOTE : LOCAL;
        TierTraits traits = traits(before == null ? first : requireNonNull(before.tier()), tier, seen);
        double working = cores * tier.reportingShare();
        boolean refusing = strain.callsForGrowth(tier, working);
        Forecast forecast = before == null ? null : before.forecast();
        if (seen || forecast == null) {
            forecast = Forecaster.observe(forecast, tier.time(), sent(tier, traits, strain, working));
        }
        Budgets budgets = Spending.advance(
                before == null ? null : before.budgets(),
                objective,
                tier.time(),
                tier.signals().sizeSince(),
                refusing && !(moving(tier) && tier.time() - tier.signals().grownAt() > MOVING_MILLIS));
        return new Learned(forecast, budgets, null, traits);
    }

    /** A node that is yet to join has no load. Any other that is silent has some that is not seen. */
    private static boolean allSeen(Tier tier) {
        return !tier.reporting().isEmpty()
                && (tier.absent().isEmpty()
                        || (tier.signals().grownAt() != 0 && tier.absent().equals(tier.pending())));
    }

    /** What is done, queued and refused, in threads. A queue or a refusal on one hot node is no demand for more nodes. */
    private static double sent(Tier tier, TierTraits traits, Strain strain, double cores) {
        double queueing =
                Strain.widespread(List.of(), tier, cores) ? traits.queueGrowth().mean() : 0;
        double refused = strain.callsForGrowth(tier, cores) ? tier.busyThreads() * strain.demandFactor() : 0;
        return Math.max(tier.busyThreads() + queueing, refused);
    }

    private static boolean moving(Tier tier) {
        ShardLayout layout = tier.cluster().shardLayout();
        return layout != null && layout.moving() > 0;
    }

    private static TierTraits traits(TierTraits before, Tier tier, boolean seen) {
        Double earlier = before.queuedMillis();
        Double queued = seen ? tier.queuedMillis() : null;
        Ewma growth = queued == null || earlier == null
                ? Ewma.EMPTY
                : before.queueGrowth().add((queued - earlier) / Tick.INTERVAL_MILLIS, Tick.INTERVAL_MILLIS);
        long grownAt = tier.signals().grownAt();
        if (grownAt == before.measuredAt() || !tier.absent().isEmpty() || moving(tier)) {
            return new TierTraits(queued, growth, before.leadMillis(), before.measuredAt());
        }
        double lead = Averages.within((double) (tier.time() - grownAt), LEAST_LEAD_MILLIS, LONGEST_LEAD_MILLIS);
        return new TierTraits(queued, growth, Averages.towards(before.leadMillis(), lead, LEAD_SHARE), grownAt);
    }
}
