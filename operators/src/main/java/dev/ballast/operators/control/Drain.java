package dev.ballast.operators.control;

import dev.ballast.operators.policy.Removal;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Words;
import dev.ballast.state.control.Block;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.Change.Phase;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.Departure;
import dev.ballast.state.sample.Exclusions;
import dev.ballast.state.sample.ShardLayout;
import java.util.List;
import java.util.Optional;

/** Empties nodes before they are removed, and gives them back if the load returns or the shards will not move. */
final class Drain {
    private Drain() {}

    static Progress start(Procedure procedure, Verdict shrink, TierSituation now) {
        Action exclude = now.action(Action.Kind.EXCLUDE, shrink.goal(), shrink.leaving());
        Progress draining = Progress.of(
                procedure.with(Change.of(Phase.DRAINING, exclude, now.time())),
                shrink.and("Draining " + Words.names(shrink.leaving()) + " first."));
        return now.rules().placer() == null ? draining.doing(exclude) : draining;
    }

    static Progress advance(Procedure before, Change started, TierSituation now) {
        String nodes = Words.names(started.drained());
        Optional<String> objection = objection(started, now);
        if (objection.isPresent()) {
            return Progress.hold(
                    before.with(null), Reason.DRAIN_ABORTED, "Undoing the drain of " + nodes + ". " + objection.get());
        }

        // A node that is restarting or unread looks empty, so only complete data counts.
        Optional<Verdict> gap = now.policy().gaps().or(() -> unread(started, now));
        int left = gap.isPresent() ? Integer.MAX_VALUE : copiesLeft(started, now);
        boolean excluded = now.exclusions()
                .filter(seen -> seen.ours().containsAll(started.drained()))
                .isPresent();
        boolean planned = !excluded && left > 0 && byPlan(started, now);
        Change change =
                moving(planned, now) || left < started.copiesLeft() ? started.progressed(left, now.time()) : started;
        Procedure procedure = before.with(change);
        Optional<String> waiting = gap.map(Verdict::explanation)
                .or(() -> Optional.of("The exclusion is not in place.").filter(why -> !excluded && !planned))
                .or(() -> Optional.of(left + " shard copies are left.").filter(why -> left > 0))
                .or(() -> Removal.trouble(now.tier()).map(Verdict::explanation))
                .or(() -> Actor.active(procedure.retry(), now).map(Block::explanation));

        if (waiting.isEmpty()) {
            Action remove = now.action(Action.Kind.RESIZE, change.to(), change.drained());
            return Progress.hold(
                            procedure.with(Change.of(Phase.SENT, remove, now.time())),
                            Reason.REMOVING,
                            "No shard is left on " + nodes + ". Resizing to " + change.to() + ".")
                    .doing(remove);
        }
        if (now.time() - change.since() >= now.rules().drainStallMillis()) {
            return giveUp(procedure, nodes, waiting.get(), now);
        }
        Progress draining = Progress.hold(procedure, Reason.DRAINING, "Draining " + nodes + ". " + waiting.get());
        return excluded || planned || !now.onExclusionBeat()
                ? draining
                : draining.doing(now.action(Action.Kind.EXCLUDE, change.to(), change.drained()));
    }

    /**
     * Where Ballast places shards, it empties the nodes by plan and excludes them after, since an exclusion has the
     * cluster move shards with no regard to heat. A plan that gets nowhere leaves the cluster half the time to try.
     */
    private static boolean byPlan(Change change, TierSituation now) {
        return now.rules().placer() != null
                && now.time() - change.since() < now.rules().drainStallMillis() / 2;
    }

    private static boolean moving(boolean planned, TierSituation now) {
        ShardLayout layout = now.tier().cluster().shardLayout();
        return planned
                ? layout != null && layout.moving() > 0
                : now.exclusions().filter(seen -> seen.leavingCopies() > 0).isPresent();
    }

    /** The word to placement, for as long as nodes are on their way out. */
    static Optional<Departure> departure(Procedure procedure, TierSituation now) {
        Change change = procedure.change();
        String placer = now.rules().placer();
        return placer == null
                        || change == null
                        || change.phase() == Phase.LANDED
                        || change.drained().isEmpty()
                ? Optional.empty()
                : Optional.of(new Departure(placer, now.time(), change.drained()));
    }

    /** Clears our exclusions of nodes that have gone or are staying. One that is on its way out stays excluded. */
    static Optional<Action> cleanUp(Procedure procedure, TierSituation now) {
        if (!now.onExclusionBeat() || !(procedure.hasDrained() || now.rules().allows(Move.SCALE_DOWN))) {
            return Optional.empty();
        }
        Change change = procedure.change();
        List<String> inUse = change == null || change.phase() == Phase.LANDED ? List.of() : change.drained();
        return now.exclusions()
                .map(seen -> seen.ours().stream()
                        .filter(node -> !inUse.contains(node))
                        .filter(node -> seen.gone().contains(node)
                                || now.tier().cluster().nodes().contains(node))
                        .toList())
                .filter(nodes -> !nodes.isEmpty())
                .map(nodes -> now.action(Action.Kind.INCLUDE, now.tier().size(), nodes));
    }

    private static Optional<String> objection(Change change, TierSituation now) {
        if (!now.rules().allows(Move.SCALE_DOWN)) {
            return Optional.of("The target may no longer shrink.");
        }
        if (!now.tier().size().matches(change.from())
                || !now.tier().cluster().nodes().containsAll(change.drained())) {
            return Optional.of("The tier has changed, and is now " + now.tier().size() + ".");
        }
        return now.policy().objectionTo(change, now.pin());
    }

    private static Optional<Verdict> unread(Change change, TierSituation now) {
        return change.drained().stream()
                .filter(node -> now.tier().vitals(node).isEmpty())
                .findFirst()
                .map(node -> Verdict.hold(Reason.MISSING_DATA, "The shards of " + node + " are not known."));
    }

    private static int copiesLeft(Change change, TierSituation now) {
        return change.drained().stream()
                .mapToInt(node -> now.tier().vitals(node).orElseThrow().shards())
                .sum();
    }

    private static Progress giveUp(Procedure procedure, String nodes, String waiting, TierSituation now) {
        String explanation = "The drain of " + nodes + " made no progress for "
                + Words.duration(now.rules().drainStallMillis())
                + " and is undone. " + waiting
                + now.exclusions()
                        .map(Exclusions::blocker)
                        .map(why -> " The cluster says: " + why)
                        .orElse("");
        Block rest = new Block(Reason.DRAIN_STALLED, explanation, now.time() + ChangeTracker.REST_MILLIS);
        return Progress.hold(procedure.with(null).resting(rest), Reason.DRAIN_STALLED, explanation);
    }
}
