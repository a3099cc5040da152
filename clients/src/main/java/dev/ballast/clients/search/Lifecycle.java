package dev.ballast.clients.search;

import dev.ballast.state.config.Units;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where ILM or ISM stands with one index.
 *
 * @param work what it is doing that a move would hinder, as a clause
 * @param deleteAt when the index is due for deletion
 */
record Lifecycle(String manager, @Nullable String work, long deleteAt) {
    static final long NEVER = Long.MAX_VALUE;

    /** A move of an index with less than this to live is not worth its traffic. */
    private static final long SOON_MILLIS = Units.HOUR;

    /** The time at which an age such as {@code 30d} is reached. A start of zero is an unknown one. */
    static long due(long start, String age) {
        return Units.millis(age)
                .filter(millis -> start > 0 && millis < NEVER - start)
                .map(millis -> start + millis)
                .orElse(NEVER);
    }

    Optional<String> busy(long time) {
        if (work != null) {
            return Optional.of(manager + " " + work);
        }
        return deleteAt <= time + SOON_MILLIS ? Optional.of(manager + " is about to delete it") : Optional.empty();
    }
}
