package dev.ballast.operators.policy;

import dev.ballast.state.control.Pin;
import dev.ballast.state.control.PolicyState;
import java.util.HashMap;
import java.util.Map;

/** One policy looking at one target at one tick. */
public interface Policy {

    /** A verdict and the memory to give to the next tick. */
    record Evaluation(Verdict verdict, PolicyState state) {}

    Evaluation evaluate(PolicyState state);

    /** The way to a size that a person has pinned. It skips the gate and the load, and never the data's safety. */
    Verdict towards(Pin pin);

    /** The numbers that go into the decision, by name, in a map that the caller may add to. What is not known is left out. */
    Map<String, Double> signals(PolicyState evaluated);

    /** With room for all that a policy has, so that it is not rebuilt at every tick. */
    static Map<String, Double> noSignals() {
        return new HashMap<>(32);
    }
}
