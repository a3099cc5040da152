package dev.ballast.operators.adaptive;

import static java.util.Objects.requireNonNull;

import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Budgets;
import dev.ballast.state.learn.Forecast;
import dev.ballast.state.learn.Horizon;
import dev.ballast.state.learn.Learned;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;

/** The coming hour of one target at one tick, in the unit of its demand, and the capacity that is cheapest for it. */
public final class Outlook {
    /** How long a new size may be meant to last. */
    private static final long[] STAY_MILLIS = LongStream.of(2, 5, 10, 15, 20, 30, 45, 60)
            .map(minutes -> minutes * Units.MINUTE)
            .toArray();

    /** Headroom is this many of the forecast's usual shortfalls, while the objective is just kept. */
    private static final double SHORTFALLS = 2.3;

    /** Even a perfect record leaves this share spare. */
    private static final double LEAST_HEADROOM = 0.01;

    /** With the budget just kept, using up a rescale costs as much as this time of the usual demand. */
    private static final double RESCALE_MILLIS = 10.0 * Units.MINUTE;

    /**
     * The share of its price that a size is stretched for. The forecast is the less sure the longer the stay, and
     * the full price buys capacity that often goes unused.
     */
    private static final double STRETCH = 0.12;

    private static final long SHOWN_MILLIS = 15 * Units.MINUTE;

    private final Forecast forecast;
    private final Budgets budgets;
    private final double caution;

    /**
     * A capacity, and the time that it is meant for.
     *
     * @param peak the highest forecast in that time
     */
    public record Plan(double capacity, long stayMillis, double peak) {
        public String clause(DoubleFunction<String> unit) {
            return "the forecast for the next " + Words.duration(stayMillis) + " is at most " + unit.apply(peak)
                    + ", or " + unit.apply(capacity) + " with headroom";
        }
    }

    /**
     * A change of size.
     *
     * @param unit the capacity of the least step in size
     * @param priceMillis its price, as a time of one unit of demand
     * @param backlog what must be cleared on top of the demand, in the same terms
     * @param headroom as a multiple of the usual
     */
    public record Terms(double unit, double priceMillis, double backlog, double headroom) {}

    public Outlook(Learned learned) {
        this.forecast = learned.forecast();
        this.budgets = learned.budgets();
        this.caution = Spending.caution(budgets);
    }

    public double level() {
        return forecast.recent().level();
    }

    /** The forecast demand, which is linear between horizons. */
    public double at(long aheadMillis) {
        return level() + between(aheadMillis, horizon -> Forecaster.change(horizon, forecast.recent()));
    }

    /** The demand if it goes on as lately, whether or not such trends have held before. */
    public double onTrend(long aheadMillis) {
        return level() + Forecaster.trend(forecast.recent(), aheadMillis);
    }

    public double withHeadroom(long aheadMillis) {
        return at(aheadMillis) + headroom(aheadMillis);
    }

    /** The price of a rescale that costs this much in itself, as a time of one unit of demand. */
    public double price(double costMillis) {
        double[] averages = forecast.recent().averages();
        return costMillis + RESCALE_MILLIS * averages[averages.length - 1] * Spending.scarcity(budgets);
    }

    /**
     * Silver and Meal's rule for lot sizes: of all the times that the new size could be made to last, it takes the
     * one with the least cost a second, in idle capacity and in the price of the rescale.
     */
    public Plan cheapest(Terms terms) {
        Plan best = null;
        double leastCost = Double.POSITIVE_INFINITY;
        double peak = 0;
        double needed = 0;
        double work = 0;
        double last = level();
        long from = 0;
        for (long stay : STAY_MILLIS) {
            double demand = at(stay);
            peak = Math.max(peak, demand);
            needed = Math.max(needed, demand * (1 + LEAST_HEADROOM) + terms.headroom() * headroom(stay));
            work += (last + demand) / 2 * (stay - from);
            double capacity = Math.max(needed, (work + terms.backlog()) / stay);
            double paid = Math.ceil(capacity / terms.unit()) * terms.unit();
            double cost = paid + (STRETCH * terms.priceMillis() - work) / stay;
            if (best == null || cost < leastCost) {
                best = new Plan(capacity, stay, peak);
                leastCost = cost;
            }
            last = demand;
            from = stay;
        }
        return requireNonNull(best);
    }

    public void addSignals(Map<String, Double> signals) {
        signals.put("demand", level());
        signals.put("forecast_15m", at(SHOWN_MILLIS));
        signals.put("trust_15m", between(SHOWN_MILLIS, Regression::trust));
        signals.put("headroom_15m", headroom(SHOWN_MILLIS));
    }

    private double headroom(long aheadMillis) {
        return SHORTFALLS
                * caution
                * between(aheadMillis, horizon -> horizon.shortfall().mean());
    }

    private double between(long aheadMillis, ToDoubleFunction<Horizon> figure) {
        long[] horizons = Forecaster.HORIZON_MILLIS;
        int next = 0;
        while (next < horizons.length - 1 && horizons[next] < aheadMillis) {
            next++;
        }
        double to = figure.applyAsDouble(forecast.horizons().get(next));
        if (aheadMillis >= horizons[next]) {
            return to;
        }
        long since = next == 0 ? 0 : horizons[next - 1];
        double from = next == 0 ? 0 : figure.applyAsDouble(forecast.horizons().get(next - 1));
        return Averages.towards(from, to, (double) (aheadMillis - since) / (horizons[next] - since));
    }
}
