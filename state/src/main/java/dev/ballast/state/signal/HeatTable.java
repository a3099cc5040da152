package dev.ballast.state.signal;

import java.util.List;

/**
 * The heat of a cluster's copies.
 *
 * @param time that of the last survey
 * @param windowFrom when the open window began
 * @param windows how many have closed, up to {@link BusyTime#WINDOWS}
 * @param copies in the order of the last survey's
 */
public record HeatTable(long time, long windowFrom, int windows, List<CopyHeat> copies) {
    public static final HeatTable EMPTY = new HeatTable(0, 0, 0, List.of());

    /** Whether there is enough history to tell a burst from a lasting load. */
    public boolean warm() {
        return windows >= BusyTime.WINDOWS;
    }
}
