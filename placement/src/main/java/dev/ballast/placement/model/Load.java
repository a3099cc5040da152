package dev.ballast.placement.model;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;

/** What a copy puts on a node. */
public enum Load {
    /** Search and write heat together, in busy threads. */
    HEAT,
    /** Bytes. */
    DISK,
    /** Copies. */
    COUNT,
    SEARCH,
    WRITE;

    /** Heat is kept in multiples of this, so that sums are exact and a move that is undone leaves no trace. */
    private static final double GRAIN = 0x1p-36;

    /** Its place in an array with one entry for each load. Such arrays are never stored. */
    @SuppressWarnings("EnumOrdinal")
    public int slot() {
        return ordinal();
    }

    public double of(Copy copy) {
        return switch (this) {
            case HEAT -> SEARCH.of(copy) + WRITE.of(copy);
            case DISK -> (double) copy.bytes();
            case COUNT -> 1;
            case SEARCH -> Math.rint(copy.searchHeat() / GRAIN) * GRAIN;
            case WRITE -> Math.rint(copy.writeHeat() / GRAIN) * GRAIN;
        };
    }

    /** What a node has to bear this load with. */
    public double capacity(DataNode node) {
        return switch (this) {
            case HEAT, SEARCH, WRITE -> node.cores();
            case DISK -> (double) node.diskBytes();
            case COUNT -> 1;
        };
    }
}
