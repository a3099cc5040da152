package dev.ballast.operators.policy;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.control.Window;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.signal.Tick;
import java.util.Optional;
import java.util.function.BiFunction;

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

    /**
     * A hold until the gate is open and the shrink repays, and then what the function makes of a size and its explanation.
     *
     * @param wish a sentence on what this evaluation asked for
     */
    public Verdict decide(String wish, Optional<Payback> payback, BiFunction<Size, String, Verdict> shrink) {
        String why = payback.map(Payback::why).orElse("");
        if (payback.filter(Payback::slight).isPresent()) {
            return Verdict.hold(Reason.RIGHT_SIZE, wish + why + payback.get().account());
        }
        if (!open()) {
            return Verdict.hold(
                    Reason.GATE,
                    wish + why + " If every evaluation agrees, the gate opens at "
                            + Words.time(window.since() + lengthMillis) + ".");
        }
        if (payback.filter(known -> !known.repays()).isPresent()) {
            return Verdict.hold(Reason.PAYBACK, wish + why + payback.get().account());
        }
        return shrink.apply(
                payback.map(Payback::to).orElseGet(window::largest),
                wish + " Every evaluation of the last " + Words.duration(lengthMillis)
                        + " agreed, and none asked for more than " + window.largest() + "." + why);
    }

    boolean open() {
        return window.runMillis(time) >= lengthMillis;
    }
}
