package dev.ballast.bench.sizing;

import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.peers.StaticSize;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tunes a peer for one trace in hindsight. On a long trace it screens settings on an excerpt first. */
final class Tuner {
    /** More than this finds little, however short the trace. */
    private static final int MOST_TRIALS = 2000;

    /** A trace is screened if the steps allowed would not run it this often. */
    private static final int FEWEST_TRIALS = 400;

    private static final double SCREENING_SHARE = 0.6;
    private static final int FEWEST_DAYS = 4;
    private static final int ROUNDS = 4;

    /** An excerpt's breach tells that of the whole only roughly, so the aim is a little short of the limit. */
    private static final double CAUTION = 0.95;

    private final Contender contender;
    private final Space space;
    private final Scenario scenario;
    private final Search whole;
    private final Map<Map<String, String>, Trial> checked = new HashMap<>();

    /** The best run on the whole trace, and how many settings were tried for it. */
    record Tuned(Trial best, int tried) {}

    private Tuner(Contender contender, Space space, Scenario scenario) {
        this.contender = contender;
        this.space = space;
        this.scenario = scenario;
        this.whole = new Search(contender, space.knobs(), scenario);
    }

    /** The result is never worse than the run at the defaults. */
    static Tuned tune(Contender contender, Space space, Scenario scenario, Trial defaults) {
        return new Tuner(contender, space, scenario).tune(defaults);
    }

    static Tuned fixed(Scenario scenario) {
        Map<String, String> settings =
                Map.of(Contender.STATIC.minimum, String.valueOf(StaticSize.within(scenario, Trial.BREACH_LIMIT)));
        return new Tuned(Trial.of(Contender.STATIC, scenario, settings), 0);
    }

    private Tuned tune(Trial defaults) {
        checked.put(defaults.settings(), whole.add(defaults));
        int days = (int) Math.max(FEWEST_DAYS, SCREENING_SHARE * space.steps() / FEWEST_TRIALS / Excerpt.DAY_STEPS);
        long steps = scenario.trace().steps();
        if (steps * FEWEST_TRIALS <= space.steps() || steps < 2L * days * Excerpt.DAY_STEPS) {
            start(whole, scenario);
            whole.explore(space.steps(), MOST_TRIALS);
            return new Tuned(whole.best(), whole.tried());
        }
        Scenario excerpt = Excerpt.of(scenario, days);
        Search screen = new Search(contender, space.knobs(), excerpt);
        start(screen, excerpt);
        for (int round = 1; round <= ROUNDS; round++) {
            screen.explore((long) (SCREENING_SHARE * space.steps() * round / ROUNDS), MOST_TRIALS * round / ROUNDS);
            check(screen);
        }
        whole.explore(space.steps() - screen.steps() - (checked.size() - 1) * steps, MOST_TRIALS);
        return new Tuned(whole.best(), screen.tried() + whole.tried() - checked.size());
    }

    /** Each start is also tried with a minimum that covers most of the load, as that can be far from any other best. */
    private void start(Search search, Scenario on) {
        search.attempt(Map.of());
        int fixed = Math.min(Space.HIGHEST_MINIMUM, StaticSize.within(on, Trial.BREACH_LIMIT));
        for (Map<String, String> start : space.starts()) {
            for (int minimum : List.of(1, fixed / 2, fixed)) {
                search.attempt(Space.with(start, space.minimum(), Math.max(0, minimum - 1)));
            }
        }
    }

    /** Runs the excerpt's best on the whole trace, and aims at the breach there that would be the limit here. */
    private void check(Search screen) {
        Trial screened = screen.best();
        Trial full = checked.computeIfAbsent(
                screened.settings(), settings -> whole.add(Trial.of(contender, scenario, settings)));
        if (screened.breach() > 0 && full.breach() > 0) {
            double aim = CAUTION * screened.breach() * Trial.BREACH_LIMIT / full.breach();
            screen.aimAt(Math.clamp(aim, Trial.BREACH_LIMIT / 4, Trial.BREACH_LIMIT * 3));
        }
    }
}
