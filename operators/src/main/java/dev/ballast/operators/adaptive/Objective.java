package dev.ballast.operators.adaptive;

import dev.ballast.state.config.Section;
import java.io.Serializable;

/**
 * What the user asks of the {@code adaptive} policy.
 *
 * @param missShare the share of the time in which a job may be later than its delay, or a tier may push back
 * @param rescalesPerDay as a mean
 */
public record Objective(double missShare, double rescalesPerDay) implements Serializable {
    public static final String RESCALES_KEY = "rescales_per_day";

    public static Objective read(Section target, double missShare, double usualRescales) {
        return new Objective(missShare, target.number(RESCALES_KEY, usualRescales, 1, 1000));
    }
}
