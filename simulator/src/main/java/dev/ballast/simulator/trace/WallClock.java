package dev.ballast.simulator.trace;

import dev.ballast.state.config.Units;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns times without a zone into instants, through the hours that daylight saving skips and repeats. */
final class WallClock {
    /** One zone for each widespread rule of when the clocks change. */
    private static final List<String> RULES = List.of(
            "Europe/Berlin",
            "Europe/London",
            "Europe/Helsinki",
            "America/New_York",
            "Australia/Sydney",
            "Pacific/Auckland",
            "America/Santiago",
            "Asia/Jerusalem");

    private final Rows rows;
    private final long[] local;
    private final double[] values;
    private final LongSummaryStatistics range;

    /** Takes what the clock showed, counted as if it were UTC. */
    WallClock(Rows rows, long[] local, double[] values) {
        this.rows = rows;
        this.local = local;
        this.values = values;
        range = Arrays.stream(local).summaryStatistics();
    }

    long[] instants(@Nullable ZoneId zone, Consumer<String> notes) {
        if (range.getMax() - range.getMin() > Series.MAX_DAYS * Units.DAY) {
            // It is about to be refused for its length.
            return local;
        }
        if (zone == null) {
            return guess(notes);
        }
        List<ZoneOffsetTransition> changes = changes(zone);
        int skipped = skippedRow(changes);
        if (skipped >= 0) {
            throw rows.problem(
                    skipped, "the clocks in " + zone + " skipped " + rows.quotedTime(skipped) + "; is --zone right?");
        }
        long offset = zone.getRules().getOffset(start()).getTotalSeconds() * Units.SECOND;
        return Arrays.stream(without(changes)).map(time -> time - offset).toArray();
    }

    /** Takes the times as UTC, unless undoing some zone's changes of clock mends holes or repeats in them. */
    private long[] guess(Consumer<String> notes) {
        long step = Series.usualStep(local);
        long fewest = step > Units.HOUR ? 0 : flaws(local, step);
        long[] best = local;
        String note = null;
        for (int i = 0; i < RULES.size() && fewest > 0; i++) {
            List<ZoneOffsetTransition> changes = changes(ZoneId.of(RULES.get(i)));
            if (changes.isEmpty() || skippedRow(changes) >= 0) {
                continue;
            }
            long[] times = without(changes);
            long flaws = flaws(times, step);
            if (flaws < fewest) {
                fewest = flaws;
                best = times;
                note = "The clock jumps by an hour on "
                        + changes.getFirst().getDateTimeBefore().toLocalDate()
                        + ", which is read as daylight saving; --zone names the zone, or UTC for none.";
            }
        }
        if (note != null) {
            notes.accept(note);
        }
        return best;
    }

    /** Holes of about an hour, and times that have two values. */
    private long flaws(long[] times, long step) {
        int[] order = Series.order(times);
        return IntStream.range(1, order.length)
                .filter(i -> {
                    long gap = times[order[i]] - times[order[i - 1]];
                    return gap == 0
                            ? Double.compare(values[order[i]], values[order[i - 1]]) != 0
                            : Math.abs(gap - step - Units.HOUR) <= step / 2;
                })
                .count();
    }

    private Instant start() {
        return Instant.ofEpochMilli(range.getMin() - Units.DAY);
    }

    private List<ZoneOffsetTransition> changes(ZoneId zone) {
        List<ZoneOffsetTransition> changes = new ArrayList<>();
        ZoneOffsetTransition next = zone.getRules().nextTransition(start());
        while (next != null && from(next) <= range.getMax()) {
            changes.add(next);
            next = zone.getRules().nextTransition(next.getInstant());
        }
        return changes;
    }

    /** The start of the hour that is skipped or repeated. */
    private static long from(ZoneOffsetTransition change) {
        return (change.isGap() ? change.getDateTimeBefore() : change.getDateTimeAfter())
                .toInstant(ZoneOffset.UTC)
                .toEpochMilli();
    }

    private int skippedRow(List<ZoneOffsetTransition> changes) {
        return changes.stream()
                .filter(ZoneOffsetTransition::isGap)
                .flatMapToInt(change -> {
                    long from = from(change);
                    long to = from + change.getDuration().toMillis();
                    return IntStream.range(0, local.length).filter(row -> local[row] >= from && local[row] < to);
                })
                .findFirst()
                .orElse(-1);
    }

    /** The times that the clock would have shown, had it not been changed. */
    private long[] without(List<ZoneOffsetTransition> changes) {
        long[] times = local.clone();
        boolean newestFirst = local[0] > local[local.length - 1];
        for (ZoneOffsetTransition change : changes) {
            long shift = change.getDuration().toMillis();
            long from = from(change);
            long latest = Long.MIN_VALUE;
            boolean turnedBack = false;
            for (int i = 0; i < local.length; i++) {
                int row = newestFirst ? local.length - 1 - i : i;
                boolean after = local[row] >= from;
                if (after && local[row] < from - shift) {
                    // In a sorted file, the two passes through the hour stand in pairs.
                    turnedBack |= local[row] < latest;
                    after = turnedBack || local[row] == latest;
                    latest = Math.max(latest, local[row]);
                }
                times[row] -= after ? shift : 0;
            }
        }
        return times;
    }
}
