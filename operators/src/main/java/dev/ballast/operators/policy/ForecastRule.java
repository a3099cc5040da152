package dev.ballast.operators.policy;

import dev.ballast.operators.adaptive.Outlook;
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

    /** Empty unless this tick saw the whole tier's load. */
    static Optional<ForecastRule> of(Tier tier, @Nullable Learned learned, double cores) {
        TierTraits traits = learned == null ? null : learned.tier();
        return learned == null || traits == null || learned.forecast().recent().time() != tier.time() || cores == 0
                ? Optional.empty()
                : Optional.of(new ForecastRule(tier, new Outlook(learned), traits, cores));
    }

    /**
     * Empty while what is measured is all that there is to grow for. A new size must last until the next could arrive.
     * Retries swell the demand of a tier that refuses, so a step is bounded by the cores that are at work.
     */
    Optional<Load> growth() {
        boolean overloaded = tier.ingestLoad() > cores;
        if (coming(lead()) <= cores && !overloaded) {
            return Optional.empty();
        }
        Outlook.Plan plan = outlook.cheapest(terms());
        double ahead = Math.max(coming(lead()), coming(2 * lead()));
        double most = Strain.MOST_GROWTH * cores * tier.reportingShare();
        double wanted = Math.max(ahead, plan.capacity());
        String clause = tier.loadClause() + ", new nodes take " + Words.duration(lead()) + " to carry their share, and "
                + (ahead > plan.capacity()
                        ? "staying ahead of the demand needs " + threads(ahead)
                        : plan.clause(ForecastRule::threads))
                + (wanted > most ? ", of which one step covers " + threads(most) : "");
        return Optional.of(
                        new Load(Math.min(most, wanted), 0, overloaded ? Reason.INGEST_LOAD : Reason.FORECAST, clause))
                .filter(load -> load.cores() > tier.ingestLoad());
    }

    /** A smaller size must not call for growth at once. */
    Payback payback(@Nullable Surplus before, Gate gate, Function<Load, Size> smallest) {
        Outlook.Terms terms = terms();
        Outlook.Plan cheapest = outlook.cheapest(terms);
        Outlook.Plan plan =
                new Outlook.Plan(Math.max(cheapest.capacity(), coming(lead())), cheapest.stayMillis(), cheapest.peak());
        String clause = plan.clause(ForecastRule::threads);
        Size size = smallest.apply(new Load(plan.capacity(), 0, Reason.FORECAST, clause));
        return Payback.of(before, gate, tier.size(), size, clause, terms.priceMillis() / cores);
    }

    void addSignals(Map<String, Double> signals) {
        signals.put("lead_seconds", traits.leadMillis() / Units.SECOND);
        outlook.addSignals(signals);
    }

    /** A tier has only its queues to wait in, so a rise is heeded even before such rises have a record. */
    private double coming(long aheadMillis) {
        return Math.max(outlook.withHeadroom(aheadMillis), outlook.onTrend(aheadMillis));
    }

    private long lead() {
        return (long) traits.leadMillis();
    }

    /** A tier goes on working through a resize, so that costs it only a node's start. */
    private Outlook.Terms terms() {
        double node = cores / tier.size().nodes();
        return new Outlook.Terms(node, outlook.price(node * traits.leadMillis()), 0, 1);
    }

    private static String threads(double count) {
        return Words.count(count, "thread");
    }
}
