package dev.ballast.simulator;

import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.Sample;
import java.util.List;

/** A simulated target. It gives the samples that a collector would, and takes the actions that an actuator would. */
public interface Model {
    /** When the last step ended. */
    long time();

    /** The records a second that one worker can do. */
    double workerRate();

    /** Passes one step of this many records a second, and returns the samples taken at its end. */
    List<Sample> step(double demand);

    /** The last step as it really was, which no scaler may see. */
    Row row();

    /** What has become of clients' requests so far. */
    default Requests requests() {
        return Requests.NONE;
    }

    /** Carries out an action, and says what it did. */
    String apply(Action action);
}
