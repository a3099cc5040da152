package dev.ballast.simulator.peers;

import dev.ballast.state.Size;
import dev.ballast.state.sample.Sample;
import java.util.List;

/** What the metrics server and the API server would say of a target's pods. */
interface PodMeter {
    /** Takes every step's samples. */
    void add(List<Sample> samples);

    /** The pods now, with their CPU use since the last reading. */
    Pods read();

    Size size(int replicas);
}
