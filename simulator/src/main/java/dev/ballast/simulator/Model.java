package dev.ballast.simulator;

import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.Sample;
import java.util.List;

/** A simulated target. It gives the samples that a collector would, and takes the actions that an actuator would. */
public interface Model {
    long time();

    /** Passes one second of this demand, and returns its samples. */
    List<Sample> step(double demand);

    /** Carries out an action, and says what it did. */
    String apply(Action action);
}
