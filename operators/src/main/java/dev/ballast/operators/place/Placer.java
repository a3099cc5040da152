package dev.ballast.operators.place;

import dev.ballast.operators.control.PlacementRules;
import dev.ballast.operators.policy.Gaps;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.placement.wave.History;
import dev.ballast.placement.wave.Outlook;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Agenda;
import dev.ballast.state.control.LastSurvey;
import dev.ballast.state.control.Ledger;
import dev.ballast.state.control.PlacerState;
import dev.ballast.state.control.Said;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.ShardWork;
import dev.ballast.state.decision.Step;
import dev.ballast.state.placement.Problem;
import dev.ballast.state.sample.Departure;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Proposal;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.ShardStatus;
import dev.ballast.state.sample.StandingSample;
import dev.ballast.state.signal.ShardSignals;
import dev.ballast.state.signal.Tick;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One tick of a cluster's shards, as a pure function: feedback, then what forbids moves, then the survey. */
public final class Placer {
    private static final long SURVEY_STALE_MILLIS = 10 * Units.MINUTE;
    private static final long STATUS_STALE_MILLIS = Units.MINUTE;
    private static final long DEPARTURE_MILLIS = 30 * Units.SECOND;
    /** These only say that nothing new is known, so the journal leaves them out. */
    private static final Set<Reason> UNSPOKEN = EnumSet.of(Reason.PLANNING, Reason.ADVISED);

    private final Tick tick;
    private final PlacementRules rules;
    private final Books books;
    private final Map<String, Long> leaving;
    private final Map<String, Long> filling;
    private final @Nullable ShardStatus lastStatus;
    private Standing standing;
    private long contestedAt;
    private LastSurvey survey;
    private Agenda agenda;

    /** The state for the next tick, what this one decided, and what it asks of the planner. */
    public record Result(
            PlacerState state, Step step, @Nullable Problem problem) {}

    private Placer(Tick tick, PlacerState state, PlacementRules rules) {
        this.tick = tick;
        this.rules = rules;
        books = new Books(state.ledger(), tick.time(), rules.limits().coolDownMillis());
        leaving = current(state.leaving());
        filling = current(state.filling());
        lastStatus =
                Optional.ofNullable(tick.shards()).map(ShardSignals::status).orElse(state.status());
        standing = state.standing();
        contestedAt = state.contestedAt();
        survey = state.survey();
        agenda = state.agenda();
    }

    public static Result decide(Tick tick, PlacerState stored, PlacementRules rules) {
        // When a false jump of the clock is undone, nothing may keep waiting for a time that came from it.
        PlacerState state = tick.time() < stored.time() ? stored.before(tick.time()) : stored;
        Placer placer = new Placer(tick, state, rules);
        tick.feedback().forEach(envelope -> placer.hear(envelope.sample()));
        return placer.report(placer.choose(), state.said());
    }

    private Map<String, Long> current(Map<String, Long> lapsing) {
        Map<String, Long> kept = new TreeMap<>(lapsing);
        kept.values().removeIf(until -> until <= tick.time());
        return kept;
    }

    private void hear(Sample sample) {
        if (sample instanceof Outcome outcome) {
            books.heard(outcome);
        } else if (sample instanceof Proposal proposal) {
            agenda = agenda.answered(proposal);
        } else if (sample instanceof Departure departure) {
            agenda = leaving.keySet().containsAll(departure.nodes()) ? agenda : Agenda.EMPTY;
            departure.nodes().forEach(node -> leaving.put(node, tick.time() + DEPARTURE_MILLIS));
        } else if (sample instanceof StandingSample next) {
            if (next.standing().resumedAt() > standing.resumedAt()) {
                books.resumed();
            }
            standing = next.standing();
        }
    }

    private Choice choose() {
        if (tick.kind() != Tick.Kind.DUE) {
            return Choice.hold(Reason.SILENT, Gaps.silence(rules.kind()));
        }
        ShardStatus status = lastStatus;
        if (status == null || tick.time() - status.time() > STATUS_STALE_MILLIS) {
            return missing("The cluster's health and settings are not known.");
        }
        if (!rules.places() || !Halts.contested(status)) {
            contestedAt = 0;
        } else if (contestedAt == 0) {
            contestedAt = tick.time();
        }
        Optional<Verdict> halt = Halts.of(status, standing, contestedAt);
        ShardSignals.Heat heat =
                Optional.ofNullable(tick.shards()).map(ShardSignals::heat).orElse(null);
        if (halt.isPresent()) {
            survey = survey.waiting(heat == null ? survey.time() : heat.time());
            return Choice.of(halt.get());
        }
        if (heat != null && books.shownBy(heat.time())) {
            return surveyed(heat, status);
        }
        return betweenSurveys();
    }

    /** The first survey is given as long as any other, unless the collector says why there is none. */
    private Choice betweenSurveys() {
        survey = survey.time() == 0 ? survey.waiting(tick.time()) : survey;
        boolean failing =
                survey.nodes() == 0 && !Gaps.fault(tick.tier(), tick.time()).isEmpty();
        return failing || tick.time() - survey.time() > SURVEY_STALE_MILLIS
                ? missing("No survey of the shards has come since " + Words.time(survey.time()) + ".")
                : Choice.hold(survey.reason(), survey.explanation());
    }

    private Choice missing(String what) {
        return Choice.hold(Reason.MISSING_DATA, what + Gaps.fault(tick.tier(), tick.time()));
    }

    private Choice surveyed(ShardSignals.Heat heat, ShardStatus status) {
        int nodes = heat.snapshot().nodes().size();
        agenda = nodes == survey.nodes() ? agenda : Agenda.EMPTY;
        Choice choice;
        Map<String, Double> signals = Map.of();
        try {
            Ledger ledger = books.ledger();
            History history = new History(tick.time(), rules.limits(), ledger.moved(), ledger.refused());
            Outlook outlook = new Outlook(heat.snapshot(), leaving.keySet(), history, rules.goal());
            outlook.shortOfShare()
                    .forEach(node ->
                            filling.put(node, tick.time() + rules.limits().coolDownMillis()));
            signals = Decision.rounded(new HashMap<>(outlook.signals()));
            choice = heat.warm() ? act(outlook, status) : warming();
        } catch (IllegalArgumentException inconsistent) {
            choice = missing("The survey cannot be used: " + Words.cause(inconsistent) + ".");
        }
        choice = rules.places() ? choice : choice.and(Halts.unattended(status));
        Verdict rest = choice.aftermath();
        survey = new LastSurvey(heat.time(), nodes, rest.reason(), rest.explanation(), signals);
        return choice;
    }

    private Choice warming() {
        return Choice.hold(
                Reason.WARMING,
                "Measuring the shards' heat for " + Words.duration(rules.smoothingMillis())
                        + ", so that a burst moves nothing.");
    }

    private Choice act(Outlook outlook, ShardStatus status) {
        Optional<Verdict> retry = books.retry();
        if (retry.isPresent()) {
            return Choice.of(retry.get());
        }
        if (rules.places() && status.balancer() != ShardStatus.Balancer.BALLAST) {
            return Choice.hold(
                            Reason.TAKING_OVER, "Turning the cluster's own balancer off, as it would undo every plan.")
                    .doing(Action.Kind.TAKE_OVER, null);
        }
        Campaign campaign = new Campaign(tick.target(), outlook, rules, agenda);
        Choice choice = rules.places() ? campaign.advance(filling.keySet()) : campaign.advise();
        agenda = campaign.agenda();
        return choice.kind() != null || !rules.places() ? choice : createEarly(outlook, choice);
    }

    private Choice createEarly(Outlook outlook, Choice otherwise) {
        return rules.lookAhead().missing(outlook.snapshot(), tick.time()).stream()
                .filter(index -> !books.tried(index))
                .findFirst()
                .map(index -> otherwise
                        .saying(Verdict.hold(
                                Reason.CREATING,
                                "Creating " + index.name() + " early, to spread it while it is empty."))
                        .doing(Action.Kind.CREATE, new ShardWork(List.of(), 0, index)))
                .orElse(otherwise);
    }

    private Result report(Choice choice, @Nullable Said said) {
        Verdict verdict = choice.verdict();
        Size size = new Size(survey.nodes(), 0);
        Action action = choice.kind() == null
                ? null
                : new Action(
                        tick.target(), tick.time(), choice.kind(), size, size, List.of(), null, null, choice.work());
        if (action != null) {
            books.sent(action);
        }
        boolean moves = verdict.move() != Move.HOLD;
        boolean changed =
                said == null || said.reason() != verdict.reason() || tick.time() - said.time() >= Said.REMINDER_MILLIS;
        boolean news = moves || action != null || (changed && !UNSPOKEN.contains(verdict.reason()));
        Size known = survey.nodes() == 0 ? null : size;
        Decision decision = new Decision(
                tick.target(),
                tick.time(),
                verdict.move(),
                known,
                known,
                verdict.reason(),
                verdict.explanation(),
                survey.signals(),
                moves && action == null,
                null);
        PlacerState state = new PlacerState(
                tick.time(),
                standing,
                news ? new Said(tick.time(), verdict.move(), verdict.reason(), null) : said,
                lastStatus,
                contestedAt,
                survey,
                agenda,
                books.ledger(),
                leaving,
                filling);
        List<Envelope> messages = choice.shortfalls().stream().map(Envelope::of).toList();
        return new Result(state, new Step(decision, news, action, standing, null, messages, null), choice.problem());
    }
}
