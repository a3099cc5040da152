package dev.ballast.operators.adaptive;

import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Forecast;
import dev.ballast.state.learn.Guess;
import dev.ballast.state.learn.Horizon;
import dev.ballast.state.learn.Recent;
import dev.ballast.state.learn.Season;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Forecasts the change in demand from seven hints. Four are the level less its own averages: trusted above 0 they carry
 * a trend on, and below 0 they bring a burst back down. Three are the shapes of the hour, the day and the week.
 */
public final class Forecaster {
    static final long[] HORIZON_MILLIS = LongStream.of(2, 5, 15, 30, 60)
            .map(minutes -> minutes * Units.MINUTE)
            .toArray();

    private static final long[] AVERAGE_MILLIS = {
        20 * Units.SECOND, 90 * Units.SECOND, 20 * Units.MINUTE, 2 * Units.HOUR
    };
    private static final int AVERAGES = AVERAGE_MILLIS.length;
    private static final int HINTS = AVERAGES + Calendar.ALL.size();

    /** More forecasts than this at once would overlap too much to teach anything new. */
    private static final int OPEN_GUESSES = 5;

    /** Until there is a record, the forecast is taken to fall short by this share of the demand in 5 minutes. */
    private static final double FIRST_SHORTFALL = 0.05;

    /** Weights that were learned on a smooth curve would make far too much of a sudden step. */
    private static final double MOST_RISE = 1.25;

    private Forecaster() {}

    public static Forecast observe(@Nullable Forecast before, long time, double level) {
        if (before == null) {
            return start(time, level);
        }
        Recent recent = advance(before.recent(), time, level);
        List<Season> seasons = new ArrayList<>(Calendar.ALL.size());
        for (Calendar period : Calendar.ALL) {
            seasons.add(period.observe(before.seasons().get(seasons.size()), time, level));
        }
        if (time / Units.MINUTE == before.recent().time() / Units.MINUTE) {
            return new Forecast(recent, seasons, before.horizons());
        }
        List<Horizon> horizons = new ArrayList<>(HORIZON_MILLIS.length);
        for (int i = 0; i < HORIZON_MILLIS.length; i++) {
            horizons.add(review(before.horizons().get(i), HORIZON_MILLIS[i], recent, seasons));
        }
        return new Forecast(recent, seasons, horizons);
    }

    static double change(Horizon horizon, Recent recent) {
        double change = horizon.seasonal();
        for (int i = 0; i < AVERAGES; i++) {
            change += horizon.weights()[i] * (recent.level() - recent.averages()[i]);
        }
        return Regression.trust(horizon) * bounded(change, recent);
    }

    /**
     * The rise on the steeper of a long trend and a short one. An average lags a steady trend by its own time. The short
     * one is carried no further than it was measured over, or it would multiply noise, and says nothing of later times.
     */
    static double trend(Recent recent, long aheadMillis) {
        double[] averages = recent.averages();
        double slow = (averages[1] - averages[2]) * aheadMillis / (AVERAGE_MILLIS[2] - AVERAGE_MILLIS[1]);
        double quick = (recent.level() - averages[1]) * Math.min(1, (double) aheadMillis / AVERAGE_MILLIS[1]);
        return aheadMillis > HORIZON_MILLIS[1] ? slow : Math.max(slow, quick);
    }

    private static double bounded(double change, Recent recent) {
        return Averages.within(change, -recent.level(), MOST_RISE * recent.level());
    }

    private static Forecast start(long time, double level) {
        double[] averages = new double[AVERAGES];
        Arrays.fill(averages, level);
        List<Horizon> horizons = Arrays.stream(HORIZON_MILLIS)
                .mapToObj(millis -> Regression.start(
                        HINTS, FIRST_SHORTFALL * level * Math.sqrt(millis / (5.0 * Units.MINUTE)), every(millis)))
                .toList();
        return new Forecast(
                new Recent(time, 0, level, averages),
                Calendar.ALL.stream().map(period -> period.start(time, level)).toList(),
                horizons);
    }

    /** Until an average's time has passed it is the plain mean, so the first sample does not linger in it. */
    private static Recent advance(Recent before, long time, double level) {
        long elapsed = time - before.time();
        long seen = before.seenMillis() + elapsed;
        double[] averages = new double[AVERAGES];
        for (int i = 0; i < AVERAGES; i++) {
            double share = Math.max(Averages.share(elapsed, (double) AVERAGE_MILLIS[i]), (double) elapsed / seen);
            averages[i] = Averages.towards(before.averages()[i], level, share);
        }
        return new Recent(time, seen, level, averages);
    }

    private static long every(long aheadMillis) {
        return Math.max(Units.MINUTE, aheadMillis / OPEN_GUESSES);
    }

    /** Once a minute: judges what has come due, and makes the next forecast. One that came due in a gap is dropped. */
    private static Horizon review(Horizon before, long ahead, Recent recent, List<Season> seasons) {
        long minute = recent.time() / Units.MINUTE * Units.MINUTE;
        long every = every(ahead);
        Horizon judged = before;
        List<Guess> open = new ArrayList<>(OPEN_GUESSES);
        for (Guess guess : before.open()) {
            if (guess.dueAt() > minute) {
                open.add(guess);
            } else if (minute - guess.dueAt() < every) {
                judged = Regression.judge(judged, guess, recent.level(), every);
            }
        }
        double[] weights = judged.weights();
        double[] hints = new double[HINTS];
        double seasonal = 0;
        for (int i = 0; i < AVERAGES; i++) {
            hints[i] = recent.level() - recent.averages()[i];
        }
        for (int i = AVERAGES; i < HINTS; i++) {
            hints[i] = Calendar.ALL.get(i - AVERAGES).change(seasons.get(i - AVERAGES), recent.time(), ahead);
            seasonal += weights[i] * hints[i];
        }
        if (open.isEmpty() || minute + ahead - open.get(open.size() - 1).dueAt() >= every) {
            double change = bounded(Regression.dot(weights, hints), recent);
            open.add(new Guess(minute + ahead, recent.level(), change, hints));
        }
        return new Horizon(
                judged.gram(), judged.moments(), weights, seasonal, judged.borne(), judged.shortfall(), open);
    }
}
