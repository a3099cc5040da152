package dev.ballast.operators.place;

import dev.ballast.operators.control.PlacementRules;
import dev.ballast.placement.wave.Outlook;
import dev.ballast.placement.wave.Wave;
import dev.ballast.state.Words;
import dev.ballast.state.config.Hours;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Agenda;
import dev.ballast.state.control.Block;
import dev.ballast.state.control.Said;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.ShardWork;
import dev.ballast.state.placement.Obstacle;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Problem;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.TierPlan;
import dev.ballast.state.placement.Transfer;
import dev.ballast.state.sample.Proposal;
import dev.ballast.state.sample.Shortfall;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works towards an even cluster at one survey: judges a plan that has come back, starts a wave, or asks for a plan. */
final class Campaign {
    /** Balancing starts this far above the goal, and so does not start again at every ripple. */
    private static final double MARGIN = 0.05;

    private static final long PLAN_MILLIS = 10 * Units.MINUTE;

    private final String target;
    private final Outlook outlook;
    private final PlacementRules rules;
    private final long now;
    private Agenda agenda;
    private List<Shortfall> shortfalls = List.of();
    private Outlook.@Nullable Trial trial;

    Campaign(String target, Outlook outlook, PlacementRules rules, Agenda agenda) {
        this.target = target;
        this.outlook = outlook;
        this.rules = rules;
        this.now = outlook.time();
        this.agenda = agenda;
    }

    Agenda agenda() {
        return agenda;
    }

    Choice advise() {
        recheck();
        if (trial == null) {
            return plan();
        }
        String advice = outlook.sentence() + " " + trial.sentence() + " " + listed(agenda.moves());
        agenda = Agenda.resting(new Block(Reason.ADVISED, advice, now + Said.REMINDER_MILLIS));
        return Choice.move(Reason.UNEVEN, advice);
    }

    Choice advance(Set<String> filling) {
        List<Relocation> spread = outlook.spread(filling);
        Hours hours = rules.hours();
        if (hours != null && !hours.include(now)) {
            agenda = Agenda.EMPTY;
            return spread.isEmpty() && !outlook.above(line())
                    ? balanced()
                    : Choice.hold(Reason.OFF_HOURS, outlook.sentence() + " Shards move only from " + hours + ".");
        }
        recheck();
        Wave wave = new Wave(outlook.snapshot(), outlook.history());
        wave.take(spread);
        boolean spreading = !wave.moves().isEmpty();
        agenda = agenda.with(wave.take(agenda.moves()));
        if (!wave.moves().isEmpty()) {
            return start(wave, spreading).telling(shortfalls);
        }
        Choice choice = wave.obstacle()
                .map(why -> Choice.hold(
                        wave.overBudget() ? Reason.MOVE_LIMIT : Reason.MOVING, outlook.sentence() + " " + why))
                .orElseGet(this::plan);
        return choice.telling(shortfalls);
    }

    private Choice start(Wave wave, boolean spreading) {
        Reason reason = spreading ? Reason.SPREAD : outlook.emptying() ? Reason.DRAINING : Reason.UNEVEN;
        String why = spreading || trial == null
                ? "The indices that take writes, or are about to, are spread unevenly."
                : trial.sentence();
        List<Relocation> moves = wave.moves().stream().map(Transfer::relocation).toList();
        return Choice.move(reason, outlook.sentence() + " " + why + " " + listed(moves))
                .doing(Action.Kind.REROUTE, new ShardWork(wave.moves(), wave.moving(), null));
    }

    /** Keeps of a new plan, or of the rest of an old one, the moves that are still legal, if they are still of use. */
    private void recheck() {
        Proposal proposal = agenda.proposal();
        boolean fresh = proposal != null && now - proposal.time() <= PLAN_MILLIS;
        Plan plan = proposal != null && fresh ? proposal.plan() : null;
        List<Relocation> moves = plan == null ? agenda.moves() : plan.moves();
        trial = outlook.attempt(moves, line()).orElse(null);
        if (trial != null) {
            agenda = Agenda.following(trial.moves());
        } else if (proposal != null && fresh && outlook.above(rules.stopAt() + MARGIN)) {
            giveUp(proposal);
        } else if (proposal != null) {
            agenda = Agenda.EMPTY;
        } else {
            agenda = agenda.with(List.of());
        }
    }

    private void giveUp(Proposal useless) {
        Plan plan = useless.plan();
        List<TierPlan> tiers = plan == null ? List.of() : plan.tiers();
        String why = plan == null
                ? "The planner failed: " + useless.failure()
                : tiers.stream()
                        .flatMap(tier -> tier.obstacles().stream())
                        .findFirst()
                        .map(obstacle -> obstacle.why() + " " + obstacle.remedy())
                        .orElse("No move that is allowed now would help enough.");
        agenda = Agenda.resting(
                new Block(Reason.OUT_OF_REACH, outlook.sentence() + " " + why, now + rules.windowMillis()));
        // Unevenness alone is no reason to pay for a node.
        shortfalls = tiers.stream()
                .filter(tier -> outlook.strained(tier.name()))
                .flatMap(tier -> shortfall(tier).stream())
                .toList();
    }

    private Optional<Shortfall> shortfall(TierPlan plan) {
        return Optional.ofNullable(plan.tier())
                .flatMap(sized -> plan.obstacles().stream()
                        .filter(Obstacle::needsNodes)
                        .findFirst()
                        .map(obstacle -> new Shortfall(
                                sized.target(rules.cluster()), now, outlook.nodesOf(sized), obstacle.why())));
    }

    private Choice plan() {
        if (!outlook.above(line())) {
            agenda = Agenda.EMPTY;
            return balanced();
        }
        Block rest = agenda.rest();
        if (rest != null && now < rest.until()) {
            return Choice.hold(rest.reason(), rest.explanation());
        }
        Choice planning = Choice.hold(Reason.PLANNING, outlook.sentence() + " Waiting for a plan.");
        if (agenda.askedAt() != 0 && now - agenda.askedAt() <= PLAN_MILLIS) {
            return planning;
        }
        agenda = agenda.asked(now);
        return planning.asking(new Problem(target, now, outlook.snapshot(), rules.goal()));
    }

    private Choice balanced() {
        return Choice.hold(
                Reason.BALANCED,
                outlook.sentence() + " Balancing starts above " + Words.number(rules.stopAt() + MARGIN)
                        + ", on nodes that are not nearly idle or empty.");
    }

    private double line() {
        return rules.stopAt() + (agenda.underway() ? 0 : MARGIN);
    }

    private static String listed(List<Relocation> moves) {
        return "Moves: " + Words.names(moves.stream().map(Relocation::toString).toList()) + ".";
    }
}
