package dev.ballast.placement.rules;

import org.jspecify.annotations.Nullable;

/** A node's version as one number that sorts; 0 if it is not known. */
record Version(long rank) {
    private static final int PARTS = 3;

    static Version of(@Nullable String text) {
        String[] parts = (text == null ? "" : text).split("[.-]", -1);
        long rank = 0;
        for (int i = 0; i < PARTS; i++) {
            rank = rank * 100_000 + (i < parts.length && parts[i].matches("\\d{1,5}") ? Integer.parseInt(parts[i]) : 0);
        }
        return new Version(rank);
    }

    boolean known() {
        return rank > 0;
    }

    boolean olderThan(Version other) {
        return rank < other.rank;
    }
}
