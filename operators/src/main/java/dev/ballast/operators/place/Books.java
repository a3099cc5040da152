package dev.ballast.operators.place;

import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Block;
import dev.ballast.state.control.Ledger;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.ShardWork;
import dev.ballast.state.placement.EarlyIndex;
import dev.ballast.state.placement.Transfer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link Ledger} for one tick. A move counts as made unless it is known not to have been. */
final class Books {
    /** The time for a write to show in a listing of the shards, and in the cluster's status. */
    private static final long SHOWING_MILLIS = 3 * Units.SECOND;

    private static final long ANSWER_MILLIS = 2 * Action.LIFETIME_MILLIS;
    private static final long RETRY_STALE_MILLIS = 10 * Units.SECOND;
    private static final long RETRY_REFUSED_MILLIS = 5 * Units.MINUTE;
    private static final long REFUSAL_MILLIS = Units.HOUR;

    private final long now;
    private final Set<Transfer> moved;
    private final Set<Transfer> refused;
    private final Map<String, Long> created;
    private @Nullable Action pending;
    private @Nullable Block retry;
    private long blindUntil;

    Books(Ledger before, long now, long coolDownMillis) {
        this.now = now;
        moved = new LinkedHashSet<>(before.moved());
        refused = new LinkedHashSet<>(before.refused());
        created = new TreeMap<>(before.created());
        pending = before.pending();
        retry = before.retry();
        blindUntil = before.blindUntil();
        if (pending != null && now - pending.time() > ANSWER_MILLIS) {
            heard(Outcome.of(pending, Outcome.Status.FAILED, "No answer came."));
        }
        moved.removeIf(move -> now - move.time() >= Math.max(Units.HOUR, coolDownMillis));
        refused.removeIf(move -> now - move.time() >= REFUSAL_MILLIS);
        created.values().removeIf(time -> now - time >= REFUSAL_MILLIS);
    }

    Ledger ledger() {
        return new Ledger(pending, List.copyOf(moved), List.copyOf(refused), created, blindUntil, retry);
    }

    void sent(Action action) {
        pending = action;
        work(action).map(ShardWork::index).ifPresent(index -> created.put(index.name(), now));
    }

    /** After a restore an outcome may come for an action that the state has lost, and its moves count too. */
    void heard(Outcome outcome) {
        List<Transfer> moves = work(outcome.request()).map(ShardWork::moves).orElse(List.of());
        switch (outcome.status()) {
            case APPLIED, FAILED -> moved.addAll(moves);
            case REFUSED -> {
                refused.addAll(moves);
                backOff(outcome, RETRY_REFUSED_MILLIS);
            }
            case STALE, UNREACHABLE -> backOff(outcome, RETRY_STALE_MILLIS);
        }
        blindUntil = now + SHOWING_MILLIS;
        pending = pending != null && pending.time() == outcome.time() ? null : pending;
    }

    /** One index that cannot be created must not hold up the moves. */
    private void backOff(Outcome outcome, long millis) {
        if (outcome.request().kind() != Action.Kind.CREATE) {
            retry = new Block(
                    Reason.RETRYING, "The last attempt did not happen: " + outcome.explanation(), now + millis);
        }
    }

    /** A person has looked, so what failed may be tried again. */
    void resumed() {
        retry = null;
        refused.clear();
        created.clear();
    }

    /** Whether a survey of this time shows all that has been done. */
    boolean shownBy(long surveyTime) {
        return pending == null && surveyTime >= blindUntil;
    }

    Optional<Verdict> retry() {
        return Optional.ofNullable(retry)
                .filter(block -> now < block.until())
                .map(block -> Verdict.hold(
                        block.reason(), block.explanation() + " The next is after " + Words.time(block.until()) + "."));
    }

    boolean tried(EarlyIndex index) {
        return created.containsKey(index.name());
    }

    private static Optional<ShardWork> work(Action action) {
        return Optional.ofNullable(action.work());
    }
}
