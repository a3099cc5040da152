package dev.ballast.simulator;

import dev.ballast.operators.control.TargetRules;
import dev.ballast.state.config.Section;
import java.util.Map;

/** The constants of a model: all but its size and the rate of a worker. */
public sealed interface Shape permits JobShape, TierShape {
    /** A model at rest, at the nearest size within its limits that has this many workers. */
    Model model(String target, long time, long stepMillis, int workers, double workerRate);

    /** The fewest workers, within the limits, that can do the work of this many perfect ones. */
    int workersFor(double load);

    /** What an owner would write in the configuration of such a target. */
    Map<String, Object> settings();

    /** Reads such a target's configuration. */
    TargetRules rules(Section target);
}
