package dev.ballast.operators.control;

import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Words;
import dev.ballast.state.control.Block;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.Change.Phase;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ManagedBy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether a verdict is acted on now, later or never. */
final class Actor {
    private Actor() {}

    static Progress advance(Procedure procedure, Verdict verdict, Situation now) {
        return now.finish(next(ChangeTracker.observed(procedure, now), verdict, now));
    }

    static Optional<Block> active(@Nullable Block block, Situation now) {
        return Optional.ofNullable(block).filter(present -> now.time() < present.until());
    }

    private static Progress next(Procedure procedure, Verdict verdict, Situation now) {
        Change change = procedure.change();
        Optional<Verdict> halt = halt(procedure, now);
        if (halt.isPresent()) {
            boolean draining = change != null && change.phase() == Phase.DRAINING;
            return Progress.withheld(
                    draining ? procedure.with(null) : procedure,
                    halt.get().reason(),
                    halt.get().explanation(),
                    verdict);
        }
        if (change != null && change.phase() == Phase.DRAINING) {
            return now.prepare(procedure, change);
        }
        if (change != null && change.phase() != Phase.LANDED) {
            return Progress.hold(
                    procedure,
                    Reason.RESIZING,
                    "Waiting to see the resize from " + change.from() + " to " + change.to() + ".");
        }
        return now.rules().allows(verdict.move()) ? start(procedure, verdict, now) : Progress.of(procedure, verdict);
    }

    private static Optional<Verdict> halt(Procedure procedure, Situation now) {
        if (now.standing().paused()) {
            return Optional.of(Verdict.hold(Reason.PAUSED, "Paused until `ballast resume`."));
        }
        if (now.resource().filter(ManagedBy::paused).isPresent()) {
            return Optional.of(Verdict.hold(Reason.PAUSED, "Paused by the resource's ballast/paused annotation."));
        }
        return Optional.ofNullable(procedure.stop())
                .map(stop -> Verdict.hold(
                        stop.reason(),
                        stop.explanation() + " Ballast leaves this target alone until `ballast resume`."));
    }

    private static Progress start(Procedure procedure, Verdict verdict, Situation now) {
        Optional<Block> block = active(procedure.retry(), now)
                .or(() -> active(procedure.rest(), now).filter(rest -> verdict.move() == Move.SCALE_DOWN));
        if (block.isPresent()) {
            return Progress.hold(
                    procedure,
                    block.get().reason(),
                    block.get().explanation() + " The next attempt is at "
                            + Words.time(block.get().until()) + ".");
        }
        return now.begin(procedure, verdict);
    }
}
