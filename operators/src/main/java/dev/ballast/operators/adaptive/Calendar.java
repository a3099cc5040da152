package dev.ballast.operators.adaptive;

import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Season;
import java.util.List;

/** Learns the shape of a period, in UTC. After a change of the clocks it takes some days to follow. */
enum Calendar {
    HOUR(Units.HOUR, Units.MINUTE, 0.15),
    DAY(Units.DAY, 10 * Units.MINUTE, 0.15),
    WEEK(7 * Units.DAY, 10 * Units.MINUTE, 0.3);

    static final List<Calendar> ALL = List.of(values());

    private final long periodMillis;
    private final long slotMillis;

    /** The weight of the newest period. */
    private final double share;

    Calendar(long periodMillis, long slotMillis, double share) {
        this.periodMillis = periodMillis;
        this.slotMillis = slotMillis;
        this.share = share;
    }

    Season start(long time, double level) {
        return new Season(time / slotMillis, level, 1, null, new float[(int) (periodMillis / slotMillis)]);
    }

    Season observe(Season before, long time, double level) {
        long slot = time / slotMillis;
        if (slot == before.slot()) {
            return new Season(slot, before.sum() + level, before.count() + 1, before.previous(), before.shape());
        }
        double mean = before.sum() / before.count();
        float[] shape = before.shape();
        if (before.previous() != null) {
            shape = shape.clone();
            int at = (int) (before.slot() % shape.length);
            double change = mean - before.previous();
            shape[at] = (float) (shape[at] == 0 ? change : Averages.towards(shape[at], change, share));
        }
        return new Season(slot, level, 1, slot == before.slot() + 1 ? mean : null, shape);
    }

    /** The usual change over a time. A slot's entry is the change from the middle of the one before to its own. */
    double change(Season season, long from, long millis) {
        float[] shape = season.shape();
        long start = from + slotMillis / 2;
        long end = start + millis;
        double change = 0;
        for (long slot = start / slotMillis; slot * slotMillis < end; slot++) {
            long covered = Math.min(end, (slot + 1) * slotMillis) - Math.max(start, slot * slotMillis);
            change += (double) shape[(int) (slot % shape.length)] * covered / slotMillis;
        }
        return change;
    }
}
