package dev.ballast.state.decision;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One evaluation's result. The sizes are absent until a sample has given one.
 *
 * @param advice whether this is a change that Ballast recommends and will not make
 * @param shadow the policy that it comes from, if that only runs beside the target's own
 */
public record Decision(
        String target,
        @IsoTime long time,
        Move action,
        @Nullable Size from,
        @Nullable Size to,
        Reason reason,
        String explanation,
        Map<String, Double> signals,
        boolean advice,
        @Nullable String shadow) {

    /** Rounds the signals to four decimals, in place. */
    public static Map<String, Double> rounded(Map<String, Double> signals) {
        signals.replaceAll((name, value) -> Math.floor(value * 10_000 + 0.5) / 10_000);
        return signals;
    }

    /** The same for the same samples, so a copy overwrites and does not repeat. */
    public String id() {
        return target + "@" + Words.time(time) + "/" + Words.code(reason) + (shadow == null ? "" : "/shadow");
    }
}
