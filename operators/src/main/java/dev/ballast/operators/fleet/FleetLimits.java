package dev.ballast.operators.fleet;

import dev.ballast.state.config.Section;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the jobs of one pattern may do together.
 *
 * @param key the key of the fleet's state, and of its claims on the metrics topic
 */
public record FleetLimits(
        String key, int maxRescaling, @Nullable Integer totalWorkers) implements Serializable {

    public static FleetLimits read(String pattern, Section target) {
        return new FleetLimits(
                "fleet:" + pattern,
                target.whole("max_rescaling", 5, 1, 100_000),
                target.has("total_workers") ? target.whole("total_workers", 0, 1, 10_000_000) : null);
    }
}
