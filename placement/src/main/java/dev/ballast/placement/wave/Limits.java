package dev.ballast.placement.wave;

import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import java.io.Serializable;

/**
 * How much may move.
 *
 * @param perNode moves at once that leave a node, arrive on it or are read from it
 * @param coolDownMillis how long a copy stays where it was moved
 */
public record Limits(int perNode, int perCluster, long bytesPerHour, long coolDownMillis) implements Serializable {
    public static Limits read(Section placement) {
        long bytes = placement.bytes("bytes_per_hour", 1024 * Units.GB);
        if (bytes <= 0) {
            throw placement.problem("bytes_per_hour", "must be above 0; `ballast pause` stops all moves");
        }
        return new Limits(
                placement.whole("moves_per_node", 1, 1, 20),
                placement.whole("moves_per_cluster", 10, 1, 500),
                bytes,
                placement.millis("cool_down", 6 * Units.HOUR, Units.MINUTE, 7 * Units.DAY));
    }
}
