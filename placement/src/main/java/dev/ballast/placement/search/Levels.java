package dev.ballast.placement.search;

import dev.ballast.placement.model.Load;
import java.util.List;
import java.util.stream.Stream;

/**
 * The peaks that an attempt must get under.
 *
 * @param disk {@link #ANY} if disk is only to guide the choice of moves
 * @param counts whether every node must also end within its band
 */
record Levels(double heat, double disk, boolean counts) {
    static final double ANY = Double.POSITIVE_INFINITY;

    double of(Load load) {
        return load == Load.HEAT ? heat : disk;
    }

    Levels with(Load load, double level) {
        return load == Load.HEAT ? new Levels(level, disk, counts) : new Levels(heat, level, counts);
    }

    List<Load> demanded() {
        return Stream.of(Load.HEAT, Load.DISK, Load.COUNT)
                .filter(load -> load == Load.COUNT ? counts : of(load) != ANY)
                .toList();
    }
}
