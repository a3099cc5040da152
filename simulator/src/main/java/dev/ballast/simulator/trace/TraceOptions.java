package dev.ballast.simulator.trace;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file. Whatever is null is told from the file itself.
 *
 * @param column the column or series that holds the demand
 * @param zone the zone of times that name none
 * @param scaled whether the demand will be scaled, so that a factor common to all rows does not matter
 */
public record TraceOptions(
        @Nullable String column,
        @Nullable String timeColumn,
        @Nullable DateOrder dateOrder,
        @Nullable Decimal decimal,
        @Nullable Unit timeUnit,
        @Nullable ZoneId zone,
        @Nullable Merge duplicates,
        boolean scaled) {

    public static final TraceOptions NONE = new TraceOptions(null, null, null, null, null, null, null, false);

    /** The order of day, month and year in a date such as 01/02/27. */
    public enum DateOrder {
        DMY,
        MDY,
        YMD
    }

    /** The decimal mark. The other one groups thousands. */
    public enum Decimal {
        POINT,
        COMMA
    }

    /** What a time that is a plain number counts. */
    public enum Unit {
        NS(1e-6),
        US(1e-3),
        MS(1),
        S(1000),
        MIN(60_000),
        H(3_600_000),
        D(86_400_000);

        final double millis;

        Unit(double millis) {
            this.millis = millis;
        }
    }

    /** What becomes of rows that share a time. */
    public enum Merge {
        MAX,
        MEAN,
        SUM
    }
}
