package dev.ballast.bench.sizing;

import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.Score;
import dev.ballast.state.config.ConfigException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * A local search for a peer's best settings on one trace.
 *
 * <p>The best lie on the breach limit, where turning any one knob either wastes more or breaches too much. So it keeps
 * the front of trials that no other beats on both counts, and also moves on from those to either side of the limit.
 */
final class Search {
    /** How far past the limit, and past the best waste, a trial is still worth moving on from. */
    private static final double BREACH_SLACK = 2;

    private static final double WASTE_SLACK = 1.2;

    private static final int STEPS_BETWEEN_CHECKS = 120;

    private final Contender contender;
    private final List<Knob> knobs;
    private final Scenario scenario;
    private final Random random = new Random(1);
    private final Set<Map<String, String>> tried = new HashSet<>();

    /** By rising waste, and so by falling breach. */
    private final List<Trial> front = new ArrayList<>();

    private double limit = Trial.BREACH_LIMIT;
    private long steps;

    private record Turn(Knob knob, int places) {}

    Search(Contender contender, List<Knob> knobs, Scenario scenario) {
        this.contender = contender;
        this.knobs = knobs;
        this.scenario = scenario;
    }

    Trial best() {
        return front.stream().min(Trial.bestFirst(limit)).orElseThrow();
    }

    long steps() {
        return steps;
    }

    int tried() {
        return tried.size();
    }

    void aimAt(double breach) {
        limit = breach;
    }

    /** Tries settings near the best until it has taken this many steps in all, or tried this many. */
    void explore(long untilSteps, int untilTried) {
        // A draw may be one that was tried already, and in a small space all are in the end.
        for (int draws = 10 * untilTried; draws > 0 && steps < untilSteps && tried() < untilTried; draws--) {
            List<Turn> move = move();
            Map<String, String> settings = parent().settings();
            // A move that gave a new best is made again.
            do {
                for (Turn turn : move) {
                    settings = Space.with(settings, turn.knob(), turn.places());
                }
            } while (attempt(settings).filter(best()::equals).isPresent() && steps < untilSteps);
        }
    }

    /** Runs new settings. It gives nothing for those that are tried already or refused, or whose run is stopped. */
    Optional<Trial> attempt(Map<String, String> settings) {
        if (!accepted(settings) || !tried.add(settings)) {
            return Optional.empty();
        }
        double mostBreach = front.isEmpty() ? 1 : Math.max(BREACH_SLACK * limit, best().breach());
        double mostWaste = front.isEmpty() || best().breach() > limit
                ? Double.POSITIVE_INFINITY
                : WASTE_SLACK * Math.abs(best().waste());
        Outlook outlook = new Outlook(scenario, mostBreach);
        Score score = contender.run(scenario, settings, row -> {
            outlook.add(row);
            return outlook.steps() % STEPS_BETWEEN_CHECKS != 0
                    || (outlook.breach() <= mostBreach
                            && outlook.waste() <= mostWaste
                            && !beaten(outlook.waste(), outlook.breach()));
        });
        steps += outlook.steps();
        return outlook.steps() < scenario.trace().steps()
                ? Optional.empty()
                : Optional.of(add(new Trial(settings, score)));
    }

    /** Takes a trial that has been run. */
    Trial add(Trial trial) {
        tried.add(trial.settings());
        // One that only equals another takes its place, so that the search can cross a plateau.
        if (front.removeIf(other -> trial.covers(other.waste(), other.breach()))
                || !beaten(trial.waste(), trial.breach())) {
            front.add(trial);
            front.sort(Comparator.comparingDouble(Trial::waste));
        }
        return trial;
    }

    private boolean beaten(double waste, double breach) {
        return front.stream().anyMatch(trial -> trial.covers(waste, breach));
    }

    private boolean accepted(Map<String, String> settings) {
        try {
            contender.scaler(scenario, settings);
            return true;
        } catch (ConfigException _) {
            return false;
        }
    }

    /** The best, or the best for a limit somewhat higher or lower. */
    private Trial parent() {
        double other = limit * StrictMath.pow(BREACH_SLACK, random.nextGaussian() / 2);
        return front.stream().min(Trial.bestFirst(other)).orElseThrow();
    }

    /** Turns one knob or a few, mostly by a little. */
    private List<Turn> move() {
        List<Turn> turns = new ArrayList<>();
        do {
            Knob knob = knobs.get(random.nextInt(knobs.size()));
            int places = (int) StrictMath.pow(knob.values().size() / 2.0 + 1, StrictMath.pow(random.nextDouble(), 1.5));
            turns.add(new Turn(knob, random.nextBoolean() ? places : -places));
        } while (random.nextBoolean());
        return turns;
    }
}
