package dev.ballast.placement.heat;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.signal.BusyTime;
import dev.ballast.state.signal.CopyHeat;
import dev.ballast.state.signal.HeatTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Folds a survey into the heat table. */
public final class Smoothing {
    private record Shard(String index, int number) {}

    private Smoothing() {}

    public static HeatTable advance(HeatTable before, Survey survey, long windowMillis) {
        long time = survey.time();
        boolean first = before.equals(HeatTable.EMPTY);
        boolean closing = !first && time - before.windowFrom() >= windowMillis;
        Map<Shard, List<CopyHeat>> known =
                before.copies().stream().collect(groupingBy(copy -> new Shard(copy.index(), copy.shard())));
        Map<Shard, List<CopyReading>> present =
                survey.copies().stream().collect(groupingBy(copy -> new Shard(copy.index(), copy.shard())));
        List<CopyHeat> copies = new ArrayList<>(survey.copies().size());
        for (CopyReading copy : survey.copies()) {
            Shard shard = new Shard(copy.index(), copy.shard());
            CopyHeat last = history(copy, known.getOrDefault(shard, List.of()), requireNonNull(present.get(shard)));
            BusyTime search = last.search().read(copy.searchMs(), time);
            BusyTime write = last.write().read(copy.writeMs(), time);
            copies.add(new CopyHeat(
                    copy.index(),
                    copy.shard(),
                    copy.node(),
                    copy.bytes() == null ? last.bytes() : copy.bytes(),
                    closing ? search.windowClosed() : search,
                    closing ? write.windowClosed() : write));
        }
        return first || closing
                ? new HeatTable(time, time, Math.min(BusyTime.WINDOWS, before.windows() + (first ? 0 : 1)), copies)
                : new HeatTable(time, before.windowFrom(), before.windows(), copies);
    }

    /** A copy that is new on its node takes after the one that has gone, or else after any other of its shard. */
    private static CopyHeat history(CopyReading copy, List<CopyHeat> known, List<CopyReading> present) {
        for (CopyHeat same : known) {
            if (same.node().equals(copy.node())) {
                return same;
            }
        }
        return known.stream()
                .filter(old -> present.stream().noneMatch(now -> now.node().equals(old.node())))
                .findFirst()
                .or(() -> known.stream().findFirst())
                .map(old -> new CopyHeat(
                        copy.index(),
                        copy.shard(),
                        copy.node(),
                        old.bytes(),
                        old.search().carried(),
                        old.write().carried()))
                .orElseGet(() -> new CopyHeat(
                        copy.index(), copy.shard(), copy.node(), null, BusyTime.UNKNOWN, BusyTime.UNKNOWN));
    }
}
