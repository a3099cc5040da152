package dev.ballast.state.control;

import dev.ballast.state.Size;
import java.util.ArrayList;
import java.util.List;

/**
 * The largest size asked for over a sliding time. A request is dropped once a later one is as large, so few are kept.
 *
 * @param since when the unbroken run of requests began
 * @param asked ever later, and each larger than all after it
 */
public record Window(long since, List<Asked> asked) {
    public static final Window EMPTY = new Window(0, List.of());

    /** Past this, the requests of one part of the time are kept as one. That can only keep a large one for longer. */
    private static final int HALF_ROOM_BYTES = 750;

    /** The last time at which a size was asked for. */
    public record Asked(long time, Size size) {}

    /** Adds a request. After a pause longer than {@code maxGapMillis} the run starts again. */
    public Window add(long time, Size size, long lengthMillis, long maxGapMillis) {
        long gap = asked.isEmpty() ? -1 : time - asked.get(asked.size() - 1).time();
        if (gap < 0 || gap > maxGapMillis) {
            return new Window(time, List.of(new Asked(time, size)));
        }
        List<Asked> kept = new ArrayList<>(asked.size() + 1);
        for (Asked earlier : asked) {
            if (earlier.time() >= time - lengthMillis && earlier.size().exceeds(size)) {
                kept.add(earlier);
            }
        }
        int parts = Math.max(2, HALF_ROOM_BYTES / bytes(size));
        long part = Math.max(1, lengthMillis / parts);
        boolean crowded = kept.size() >= parts && kept.get(kept.size() - 1).time() / part == time / part;
        kept.add(new Asked(time, crowded ? kept.remove(kept.size() - 1).size().atLeast(size) : size));
        return new Window(since, kept);
    }

    private static int bytes(Size size) {
        return 35 + (size.parallelism() == null ? 0 : 5 * size.parallelism().size());
    }

    public long runMillis(long time) {
        return asked.isEmpty() ? 0 : time - since;
    }

    public Size largest() {
        Size largest = asked.get(0).size();
        for (int i = 1; i < asked.size(); i++) {
            largest = largest.atLeast(asked.get(i).size());
        }
        return largest;
    }
}
