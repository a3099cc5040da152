package dev.ballast.operators.policy;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.control.Window;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.signal.Tick;
import java.util.Optional;

/**
 * Lets a target shrink only when every evaluation of a sliding time agreed, and then to the largest size that any
 * of them asked for.
 */
public record Gate(Window window, long time, long lengthMillis) {

    /** Adds this tick's request. Agreement about another size does not count, nor does a tick that never happened. */
    public static Gate asking(Size size, Window before, long sizeSince, long time, long lengthMillis) {
        Window run = before.since() >= sizeSince ? before : Window.EMPTY;
        return new Gate(run.add(time, size, lengthMillis, Tick.INTERVAL_MILLIS), time, lengthMillis);
    }

    /** A hold for as long as the gate is shut. */
    public Optional<Verdict> shut(String wish) {
        return window.runMillis(time) >= lengthMillis
                ? Optional.empty()
                : Optional.of(Verdict.hold(
                        Reason.GATE,
                        wish + " If every evaluation agrees, the gate opens at "
                                + Words.time(window.since() + lengthMillis) + "."));
    }

    public String agreed(String wish) {
        return wish + " Every evaluation of the last " + Words.duration(lengthMillis)
                + " agreed, and none asked for more than " + window.largest() + ".";
    }
}
