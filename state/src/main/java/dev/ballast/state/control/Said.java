package dev.ballast.state.control;

import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import org.jspecify.annotations.Nullable;

/** The last decision that went to the journal. */
public record Said(
        long time, Move move, Reason reason, @Nullable Size to) {
    /** How often the journal repeats a hold or a piece of advice that has not changed. */
    public static final long REMINDER_MILLIS = 15 * Units.MINUTE;
}
