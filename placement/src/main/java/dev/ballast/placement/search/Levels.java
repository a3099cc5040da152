package dev.ballast.placement.search;

import dev.ballast.placement.model.Load;
import java.util.List;
import java.util.stream.Stream;

/**
 * Peaks to get under, or to stay under.
 *
 * @param counts whether every node must also be within its band
 */
record Levels(double heat, double disk, boolean counts) {
    static final double ANY = Double.POSITIVE_INFINITY;
    static final Levels NONE = new Levels(ANY, ANY, false);

    double of(Load load) {
        return load == Load.HEAT ? heat : disk;
    }

    Levels with(Load load, double level) {
        return load == Load.HEAT ? new Levels(level, disk, counts) : new Levels(heat, level, counts);
    }

    Levels withCounts() {
        return new Levels(heat, disk, true);
    }

    List<Load> demanded() {
        return Stream.of(Load.HEAT, Load.DISK, Load.COUNT)
                .filter(load -> load == Load.COUNT ? counts : of(load) != ANY)
                .toList();
    }
}
