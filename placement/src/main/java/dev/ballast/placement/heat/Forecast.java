package dev.ballast.placement.heat;

import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.signal.BusyTime;
import dev.ballast.state.signal.HeatTable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Gives an index the heat of its predecessor until it has a history of its own. Smoothing takes half an hour to
 * notice that the writes have moved on, and an index is only cheap to move before that.
 */
public final class Forecast {
    /** A copy with no document takes a few hundred bytes. */
    static final long EMPTY_BYTES = 2 * Units.KB;

    /** One index's copies, summed. The write figures are for one set of its shards, without replicas. */
    private record Totals(IndexName name, int copies, long shards, double search, double write, boolean empty) {
        static Totals of(String name, List<Copy> copies) {
            long shards = copies.stream().map(Copy::shard).distinct().count();
            return new Totals(
                    IndexName.of(name),
                    copies.size(),
                    shards,
                    copies.stream().mapToDouble(Copy::searchHeat).sum(),
                    copies.stream().mapToDouble(Copy::writeHeat).sum() * shards / copies.size(),
                    copies.stream().allMatch(copy -> copy.bytes() < EMPTY_BYTES));
        }
    }

    private Forecast() {}

    /** The snapshot must be that of the table. */
    public static Snapshot of(Snapshot measured, HeatTable table, long windowMillis) {
        Map<String, Totals> indices = totals(measured);
        Map<String, Long> created = creations(measured);
        Set<String> pinned =
                measured.shards().stream().filter(Copy::pinned).map(Copy::index).collect(Collectors.toSet());
        Map<String, Totals> hottest = new HashMap<>();
        Map<String, UnaryOperator<Copy>> predicted = new HashMap<>();
        Set<String> succeeded = new HashSet<>();
        // Within a series, names sort by age.
        indices.forEach((name, index) -> {
            Totals before = hottest.get(index.name().family());
            if (before != null && future(index, table.time())) {
                predicted.put(
                        name, copy -> copy.withHeat(before.search() / index.copies(), before.write() / index.shards()));
                return;
            }
            long age = table.time()
                    - Math.max(created.getOrDefault(name, 0L), index.name().begins());
            if (before != null
                    && pinned.contains(name)
                    && !pinned.contains(before.name().name())
                    && age <= BusyTime.WINDOWS * windowMillis) {
                predicted.put(
                        name,
                        copy -> copy.withHeat(
                                copy.searchHeat(), Math.max(copy.writeHeat(), before.write() / index.shards())));
                succeeded.add(before.name().name());
            }
            hottest.merge(index.name().family(), index, (old, next) -> next.write() >= old.write() ? next : old);
        });
        List<Copy> copies = new ArrayList<>(measured.shards());
        for (int i = 0; i < copies.size(); i++) {
            Copy copy = copies.get(i);
            if (succeeded.contains(copy.index())) {
                double latest = table.copies().get(i).write().latest();
                copies.set(i, copy.withHeat(copy.searchHeat(), Math.min(copy.writeHeat(), latest)));
            } else if (predicted.containsKey(copy.index())) {
                copies.set(i, predicted.get(copy.index()).apply(copy));
            }
        }
        return measured.withShards(copies);
    }

    /** The indices whose day is yet to come, each with that day. */
    public static Map<String, LocalDate> future(Snapshot snapshot, long time) {
        return totals(snapshot).values().stream()
                .filter(index -> future(index, time))
                .collect(Collectors.toMap(
                        index -> index.name().name(),
                        index -> IndexName.day(index.name().begins())));
    }

    /** When each index was created, where that is known. */
    public static Map<String, Long> creations(Snapshot snapshot) {
        Map<String, Long> created = new HashMap<>();
        for (IndexInfo index : snapshot.indices()) {
            String date = index.settings().getOrDefault("index.creation_date", "");
            if (date.matches("\\d{1,18}")) {
                created.put(index.name(), Long.parseLong(date));
            }
        }
        return created;
    }

    /** East of Greenwich a day begins before UTC's, which shows in that its index has data. */
    private static boolean future(Totals index, long time) {
        return index.empty() && index.name().begins() > time;
    }

    private static Map<String, Totals> totals(Snapshot snapshot) {
        Map<String, Totals> totals = new TreeMap<>();
        snapshot.shards().stream()
                .collect(Collectors.groupingBy(Copy::index))
                .forEach((name, copies) -> totals.put(name, Totals.of(name, copies)));
        return totals;
    }
}
