package dev.ballast.state.signal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One busy-time counter of one copy, as busy threads in each of the last few windows.
 *
 * @param counter its last value in milliseconds, or {@link #UNREAD}
 * @param readAt when it had that value
 * @param busyMs the busy time in the window that is still open
 * @param seenMs how much of that window the counter covers
 * @param latest busy threads between the last two readings
 * @param windows oldest first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed, and there are two for each copy.
public record BusyTime(long counter, long readAt, long busyMs, long seenMs, float latest, float[] windows) {
    /** A burst no longer than one window reaches two of them at most, and so leaves the median of five alone. */
    public static final int WINDOWS = 5;

    public static final long UNREAD = -1;
    public static final BusyTime UNKNOWN = new BusyTime(UNREAD, 0, 0, 0, 0, new float[0]);

    /** A counter that falls has started again, and says nothing of the time between. */
    public BusyTime read(@Nullable Long value, long time) {
        if (value == null) {
            return this;
        }
        if (counter == UNREAD || value < counter || time <= readAt) {
            return new BusyTime(value, time, busyMs, seenMs, latest, windows);
        }
        long busy = value - counter;
        long seen = time - readAt;
        return new BusyTime(value, time, busyMs + busy, seenMs + seen, (float) busy / seen, windows);
    }

    public BusyTime windowClosed() {
        if (seenMs == 0) {
            return this;
        }
        float[] next = Arrays.copyOfRange(windows, windows.length < WINDOWS ? 0 : 1, windows.length + 1);
        next[next.length - 1] = (float) busyMs / seenMs;
        return new BusyTime(counter, readAt, 0, 0, latest, next);
    }

    /** The same history for a copy on another node, where the counter is another. */
    public BusyTime carried() {
        return new BusyTime(UNREAD, 0, busyMs, seenMs, latest, windows);
    }

    /** The median window, or what the open one shows until one has closed. */
    public double threads() {
        if (windows.length == 0) {
            return seenMs == 0 ? 0 : (double) busyMs / seenMs;
        }
        float[] sorted = windows.clone();
        Arrays.sort(sorted);
        return sorted[(sorted.length - 1) / 2];
    }
}
