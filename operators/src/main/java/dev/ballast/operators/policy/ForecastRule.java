package dev.ballast.operators.policy;

import dev.ballast.operators.adaptive.Outlook;
import dev.ballast.operators.adaptive.Tune;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.learn.Learned;
import dev.ballast.state.learn.Surplus;
import dev.ballast.state.learn.TierTraits;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rule of the {@code adaptive} policy for a tier. It grows when the demand may pass the cores before new nodes
 * could carry their share, and to the size that is cheapest for the forecast.
 *
 * @param cores those of the size that the tier should have
 */
record ForecastRule(Tier tier, Outlook outlook, TierTraits traits, double cores) {
    /** Headroom, in usual shortfalls of the forecast. */
    private static final double HEADROOM = Tune.of("tzs", 2.3);

    private static final double GROWTH_HEADROOM = Tune.of("tz", 3);
    private static final double TRIGGER = Tune.of("tzt", 2.3);
    private static final double LEAD = Tune.of("tlead", 1);
    private static final double BIG = Tune.of("tbig", 2);

    private static final double MOST = Tune.of("tmost", 4);
    private static final double TREND = Tune.of("ttrend", 1);

    static Optional<ForecastRule> of(Tier tier, @Nullable Learned learned, double cores) {
        TierTraits traits = learned == null ? null : learned.tier();
        return learned == null || traits == null || learned.forecast().recent().time() != tier.time() || cores == 0
                ? Optional.empty()
                : Optional.of(new ForecastRule(tier, new Outlook(learned), traits, cores));
    }

    /** Empty while what is measured is all that there is to grow for. */
    Optional<Load> growth() {
        long lead = (long) (LEAD * traits.leadMillis());
        double coming =
                Math.max(outlook.at(lead) + TRIGGER * outlook.shortfall(lead), outlook.onTrend((long) (TREND * lead)));
        if (coming <= cores && tier.ingestLoad() <= cores) {
            return Optional.empty();
        }
        Outlook.Plan plan = outlook.cheapest(terms(GROWTH_HEADROOM));
        double urgent = coming + (BIG - 1) * Math.max(0, outlook.at(lead) - outlook.level());
        double wanted = Math.min(
                MOST * cores * tier.reporting().size() / tier.size().nodes(), Math.max(urgent, plan.capacity()));
        String clause = tier.loadClause() + ", new nodes take " + Words.duration((long) traits.leadMillis())
                + " to carry their share, and "
                + (urgent > plan.capacity()
                        ? "staying ahead until then needs " + threads(urgent)
                        : plan.clause(ForecastRule::threads));
        return Optional.of(
                        new Load(wanted, 0, tier.ingestLoad() > cores ? Reason.INGEST_LOAD : Reason.FORECAST, clause))
                .filter(load -> wanted > tier.ingestLoad());
    }

    Payback payback(@Nullable Surplus before, Gate gate, Function<Load, Size> smallest) {
        Outlook.Terms terms = terms(HEADROOM);
        Outlook.Plan plan = outlook.cheapest(terms);
        long lead = (long) (LEAD * traits.leadMillis());
        double wanted = Math.max(plan.capacity(), outlook.at(lead) + TRIGGER * outlook.shortfall(lead));
        Size size = smallest.apply(new Load(wanted, 0, Reason.FORECAST, "the forecast"));
        return Payback.of(
                before, gate, tier.size(), size, plan.clause(ForecastRule::threads), terms.priceMillis() / cores);
    }

    void addSignals(Map<String, Double> signals) {
        signals.put("lead_seconds", traits.leadMillis() / Units.SECOND);
        outlook.addSignals(signals, HEADROOM);
    }

    /** A tier goes on working through a resize, so that costs it only a node's start. */
    private Outlook.Terms terms(double headroom) {
        double node = cores / tier.size().nodes();
        return new Outlook.Terms(node, outlook.price(node * traits.leadMillis()), 0, headroom);
    }

    private static String threads(double count) {
        return Words.count(count, "thread");
    }
}
