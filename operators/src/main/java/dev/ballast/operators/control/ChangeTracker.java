package dev.ballast.operators.control;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Block;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.Change.Phase;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;

/** Moves a change along by what the actuator answers and, above all, by what the collector sees. */
final class ChangeTracker {
    static final long REST_MILLIS = 6 * Units.HOUR;

    private static final long RETRY_STALE_MILLIS = 10 * Units.SECOND;
    private static final long RETRY_REFUSED_MILLIS = 30 * Units.SECOND;
    private static final long GROWTH_ANSWER_MILLIS = 15 * Units.SECOND;

    /** A removal may land until its action has expired and its call has timed out, and then has to be seen. */
    private static final long REMOVAL_ANSWER_MILLIS = 2 * Action.LIFETIME_MILLIS;

    private static final long OVERDUE_MILLIS = 30 * Units.MINUTE;

    /** A change long after ours is someone's own decision. It starts the gate again, and stops nothing. */
    private static final long REVERT_MILLIS = Units.DAY;

    /** Without Kubernetes a lost machine looks like a revert, so only a prompt one is taken as such. */
    private static final long UNMANAGED_REVERT_MILLIS = Units.HOUR;

    private ChangeTracker() {}

    static Procedure heard(Procedure procedure, Outcome outcome) {
        Change change = procedure.change();
        if (change == null
                || change.phase() != Phase.SENT
                || change.since() != outcome.time()
                || outcome.request().kind() != Action.Kind.RESIZE) {
            return procedure;
        }
        String said = "The resize to " + change.to() + " did not happen: " + outcome.explanation();
        return switch (outcome.status()) {
            case APPLIED -> procedure.with(change.in(Phase.APPLIED, outcome.time()));
            case FAILED -> procedure;
            case STALE, UNREACHABLE ->
                unsent(procedure, change, outcome.time())
                        .retrying(new Block(Reason.RETRYING, said, outcome.time() + RETRY_STALE_MILLIS));
            case REFUSED ->
                change.drained().isEmpty()
                        ? procedure
                                .with(null)
                                .retrying(new Block(Reason.RETRYING, said, outcome.time() + RETRY_REFUSED_MILLIS))
                        : procedure
                                .with(null)
                                .resting(new Block(Reason.DRAIN_ABORTED, said, outcome.time() + REST_MILLIS));
        };
    }

    static Procedure observed(Procedure procedure, Situation now) {
        Change change = procedure.change();
        if (change == null || change.phase() == Phase.DRAINING) {
            return procedure;
        }
        if (now.replacedAfter(change.since())) {
            return procedure.with(null);
        }
        if (change.phase() == Phase.LANDED) {
            return now.size().matches(change.to()) ? procedure : changedByOthers(procedure, change, now);
        }
        if (reached(change, now.size())) {
            return procedure.with(change.in(Phase.LANDED, now.time()));
        }
        return change.phase() == Phase.SENT ? unanswered(procedure, change, now) : unseen(procedure, change, now);
    }

    private static Procedure unanswered(Procedure procedure, Change change, Situation now) {
        if (now.sampledAt() - change.since() < (change.grows() ? GROWTH_ANSWER_MILLIS : REMOVAL_ANSWER_MILLIS)) {
            return procedure;
        }
        // A webhook may be removing the nodes without having said so. They must stay empty.
        return change.generation() == null && !change.drained().isEmpty()
                ? procedure.with(change.in(Phase.APPLIED, change.since()))
                : unsent(procedure, change, now.time());
    }

    private static Procedure unseen(Procedure procedure, Change change, Situation now) {
        Long expected = change.generation();
        if (expected != null
                && now.resource().filter(seen -> seen.generation() > expected).isPresent()) {
            // Our write raised the generation, yet the size is not ours: it was overwritten before we saw it.
            return changedByOthers(procedure, change, now);
        }
        if (now.time() - change.since() < OVERDUE_MILLIS) {
            return procedure;
        }
        return change.drained().isEmpty()
                ? procedure.with(null)
                : procedure.stopped(
                        Reason.OVERDUE,
                        Words.names(change.drained()) + " should have been removed " + Words.duration(OVERDUE_MILLIS)
                                + " after the request, and stays excluded in case it still is.");
    }

    private static Procedure changedByOthers(Procedure procedure, Change change, Situation now) {
        boolean undone = !reached(change, now.size())
                && now.time() - change.since()
                        <= (change.generation() == null ? UNMANAGED_REVERT_MILLIS : REVERT_MILLIS);
        return undone
                ? procedure
                        .with(null)
                        .stopped(
                                Reason.REVERTED,
                                "Ballast changed the size from " + change.from() + " to " + change.to()
                                        + ", and someone set it to "
                                        + now.size()
                                        + ". If that was GitOps, make it ignore the field.")
                : procedure.with(null);
    }

    /** A job must have got there in every vertex. Where Ballast changed only a tier's count, node memory is none of its business. */
    private static boolean reached(Change change, Size seen) {
        if (seen.workers() != null) {
            return !(change.grows() ? change.to().exceeds(seen) : seen.exceeds(change.to()));
        }
        Size size =
                change.from().hasMemoryOf(change.to().memoryGb()) ? change.to().withNodes(seen.nodes()) : seen;
        return size.matches(change.to())
                || (change.grows() ? size.exceeds(change.to()) : change.to().exceeds(size));
    }

    private static Procedure unsent(Procedure procedure, Change change, long time) {
        return procedure.with(change.drained().isEmpty() ? null : change.in(Phase.DRAINING, time));
    }
}
