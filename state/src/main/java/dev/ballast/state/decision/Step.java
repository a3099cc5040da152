package dev.ballast.state.decision;

import dev.ballast.state.control.Standing;
import dev.ballast.state.sample.Claim;
import dev.ballast.state.sample.Envelope;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the controller passes on after each tick.
 *
 * @param news whether the decision belongs in the journal
 * @param standing the pauses and pins that the controller knew of
 * @param claim what a job has to tell its fleet
 * @param messages what it has to tell other targets
 * @param shadow what a policy beside the target's own has to tell the journal
 */
public record Step(
        Decision decision,
        boolean news,
        @Nullable Action action,
        Standing standing,
        @Nullable Claim claim,
        @Nullable List<Envelope> messages,
        @Nullable Decision shadow) {

    public Step beside(@Nullable Decision advice) {
        return new Step(decision, news, action, standing, claim, messages, advice);
    }

    /** The decisions that belong in the journal. */
    public Stream<Decision> journalled() {
        return Stream.concat(Stream.of(decision).filter(own -> news), Stream.ofNullable(shadow));
    }
}
