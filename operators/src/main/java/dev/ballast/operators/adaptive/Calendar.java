package dev.ballast.operators.adaptive;

import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Seasons;

/** Learns the shape of a day and a week, in UTC. After a change of the clocks it takes some days to follow. */
final class Calendar {
    private static final long SLOT_MILLIS = 10 * Units.MINUTE;
    private static final int SLOTS_A_DAY = (int) (Units.DAY / SLOT_MILLIS);

    /** The weight of the newest day and the newest week. */
    private static final double DAY_SHARE = 0.15;

    private static final double WEEK_SHARE = 0.3;

    private Calendar() {}

    static Seasons start(long time, double level) {
        return new Seasons(time / SLOT_MILLIS, level, 1, null, new float[SLOTS_A_DAY], new float[7 * SLOTS_A_DAY]);
    }

    static Seasons observe(Seasons before, long time, double level) {
        long slot = time / SLOT_MILLIS;
        if (slot == before.slot()) {
            return new Seasons(
                    slot, before.sum() + level, before.count() + 1, before.previous(), before.day(), before.week());
        }
        double mean = before.sum() / before.count();
        Double previous = slot == before.slot() + 1 ? mean : null;
        if (before.previous() == null) {
            return new Seasons(slot, level, 1, previous, before.day(), before.week());
        }
        double change = mean - before.previous();
        return new Seasons(
                slot,
                level,
                1,
                previous,
                taught(before.day(), before.slot(), change, DAY_SHARE),
                taught(before.week(), before.slot(), change, WEEK_SHARE));
    }

    /** The usual change over a time. A slot's entry is the change from the middle of the one before to its own. */
    static double change(float[] shape, long from, long millis) {
        long start = from + SLOT_MILLIS / 2;
        long end = start + millis;
        double change = 0;
        for (long slot = start / SLOT_MILLIS; slot * SLOT_MILLIS < end; slot++) {
            long covered = Math.min(end, (slot + 1) * SLOT_MILLIS) - Math.max(start, slot * SLOT_MILLIS);
            change += (double) shape[(int) (slot % shape.length)] * covered / SLOT_MILLIS;
        }
        return change;
    }

    private static float[] taught(float[] shape, long slot, double change, double share) {
        float[] next = shape.clone();
        int at = (int) (slot % shape.length);
        next[at] = (float) (shape[at] == 0 ? change : Averages.towards(shape[at], change, share));
        return next;
    }
}
