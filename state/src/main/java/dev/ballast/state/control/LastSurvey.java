package dev.ballast.state.control;

import dev.ballast.state.decision.Reason;
import java.util.Map;

/**
 * What the last survey came to. The ticks until the next one repeat it.
 *
 * @param time when its copies were listed
 * @param nodes the data nodes, or 0 before the first survey
 */
public record LastSurvey(long time, int nodes, Reason reason, String explanation, Map<String, Double> signals) {
    public static final LastSurvey NONE =
            new LastSurvey(0, 0, Reason.PLANNING, "Waiting for the next survey.", Map.of());

    /** After a survey that was not looked into. */
    public LastSurvey waiting(long listed) {
        return new LastSurvey(listed, nodes, NONE.reason, NONE.explanation, Map.of());
    }
}
