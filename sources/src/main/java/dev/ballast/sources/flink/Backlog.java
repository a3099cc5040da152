package dev.ballast.sources.flink;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.Hotspot;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records that wait for one source, or for a whole job.
 *
 * @param growth records a second; absent until there are two readings
 * @param hotspot the largest part, where it has more than one
 */
record Backlog(
        double records, @Nullable Double growth, @Nullable Hotspot hotspot) {
    static final Backlog NONE = new Backlog(0, 0.0, null);

    /** The parts are partitions or splits, by name. */
    static Backlog ofParts(Map<String, Double> parts) {
        return new Backlog(
                parts.values().stream().mapToDouble(Double::doubleValue).sum(),
                null,
                new TreeMap<>(parts)
                        .entrySet().stream()
                                .max(Map.Entry.comparingByValue())
                                .filter(largest -> parts.size() > 1 && largest.getValue() > 0)
                                .map(largest -> new Hotspot(largest.getKey(), largest.getValue()))
                                .orElse(null));
    }

    Backlog after(@Nullable Backlog earlier, double elapsedMillis) {
        return new Backlog(
                records, earlier == null ? null : (records - earlier.records) * Units.SECOND / elapsedMillis, hotspot);
    }

    Backlog plus(Backlog other) {
        return new Backlog(
                records + other.records,
                growth == null || other.growth == null ? null : growth + other.growth,
                Stream.of(hotspot, other.hotspot)
                        .filter(Objects::nonNull)
                        .max(Comparator.comparingDouble(Hotspot::backlog))
                        .orElse(null));
    }
}
