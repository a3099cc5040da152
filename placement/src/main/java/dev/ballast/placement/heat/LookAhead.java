package dev.ballast.placement.heat;

import dev.ballast.state.config.Glob;
import dev.ballast.state.config.Section;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.EarlyIndex;
import dev.ballast.state.placement.Snapshot;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which daily indices to create before their day, so that they can be spread while they are empty.
 *
 * @param indices patterns of their names; none means that no index is created
 */
public record LookAhead(int days, List<String> indices) implements Serializable {
    public static LookAhead read(Section placement) {
        Section ahead = placement.section("create_ahead");
        List<String> indices = ahead.texts("indices");
        if (placement.has("create_ahead") && indices.isEmpty()) {
            throw ahead.missing("indices", "one or more patterns, like logs-*");
        }
        return new LookAhead(ahead.whole("days", 1, 1, 7), indices);
    }

    /** Soonest first. A series goes on only while today's index has data, or else it would never end. */
    public List<EarlyIndex> missing(Snapshot snapshot, long time) {
        if (indices.isEmpty()) {
            return List.of();
        }
        LocalDate today = IndexName.day(time);
        Set<String> present = new HashSet<>();
        snapshot.indices().forEach(index -> present.add(index.name()));
        snapshot.shards().forEach(copy -> present.add(copy.index()));
        List<IndexName> series = snapshot.shards().stream()
                .filter(copy -> copy.bytes() >= Forecast.EMPTY_BYTES)
                .map(Copy::index)
                .distinct()
                .sorted()
                .filter(name -> indices.stream().anyMatch(pattern -> Glob.matches(pattern, name)))
                .map(IndexName::of)
                .filter(index -> index.isOf(today))
                .toList();
        return IntStream.rangeClosed(1, days)
                .mapToObj(today::plusDays)
                .flatMap(day ->
                        series.stream().map(index -> new EarlyIndex(index.on(day), index.name(), IndexName.start(day))))
                .filter(index -> !present.contains(index.name()))
                .toList();
    }
}
