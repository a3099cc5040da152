package dev.ballast.simulator.trace;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A time as it was written: a day, a time of day or both, and perhaps a zone. */
record Stamp(
        @Nullable Day day,
        boolean hasClock,
        long clockMillis,
        @Nullable ZoneId zone) {}
