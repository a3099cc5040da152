package dev.ballast.operators.control;

import dev.ballast.operators.policy.Policy;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Size;
import dev.ballast.state.control.Change;
import dev.ballast.state.control.Pin;
import dev.ballast.state.control.Procedure;
import dev.ballast.state.control.Standing;
import dev.ballast.state.sample.ManagedBy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that one tick's procedure may look at, and the steps that differ by the kind of target. */
interface Situation {

    String target();

    long time();

    TargetRules rules();

    Standing standing();

    Policy policy();

    Size size();

    /** When the size was observed. */
    long sampledAt();

    Optional<ManagedBy> resource();

    /** Whether the target was made anew after this time, and so owes nothing to an earlier change. */
    boolean replacedAfter(long time);

    /** The first step of a change that the target has opted in to. */
    Progress begin(Procedure procedure, Verdict verdict);

    /** The next step of a change that is not yet ready to be sent. */
    Progress prepare(Procedure procedure, Change change);

    /** Adds what has to be done whatever was decided. */
    Progress finish(Progress progress);

    /** Its end of {@code writes_to}, if it has one. */
    Optional<Link> link();

    default Optional<Pin> pin() {
        return standing().pinAt(time());
    }

    default @Nullable Long generation() {
        return resource().map(ManagedBy::generation).orElse(null);
    }
}
