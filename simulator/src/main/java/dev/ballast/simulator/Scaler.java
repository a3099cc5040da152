package dev.ballast.simulator;

import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.sample.Sample;
import java.util.List;

/** An autoscaler under test. It sees only what a collector could see. */
public interface Scaler {
    /** Takes one step's samples, and returns what to do before the next step. */
    List<Action> observe(List<Sample> samples);

    /** Takes the answer to one of its actions. */
    default void heard(Outcome outcome) {}
}
