package dev.ballast.state;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.config.Units;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers, times and outside text as they appear in sentences for people. */
public final class Words {
    static final long YEAR_10000_MILLIS = 253_402_300_800_000L;

    private static final int MOST_NAMES = 5;
    private static final int MOST_QUOTED = 60;
    private static final int MOST_IN_A_LINE = 600;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
    private static final List<String> BYTE_UNITS = List.of("B", "KB", "MB", "GB", "TB", "PB");

    private Words() {}

    /** At most two decimals, and none for a whole number. */
    public static String number(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e18) {
            return Long.toString((long) value);
        }
        // Every tick's sentence has several numbers, and BigDecimal would cost as much as the decision.
        long hundredths = Math.round(value * 100);
        long whole = Math.abs(hundredths / 100);
        int tenth = (int) Math.abs(hundredths % 100 / 10);
        int hundredth = (int) Math.abs(hundredths % 10);
        String sign = hundredths < 0 ? "-" : "";
        if (hundredth != 0) {
            return sign + whole + '.' + tenth + hundredth;
        }
        return tenth != 0 ? sign + whole + '.' + tenth : sign + whole;
    }

    public static String percent(double share) {
        return number(Math.round(share * 1000) / 10.0) + "%";
    }

    /** Records a second. */
    public static String rate(double perSecond) {
        return number(perSecond < 10 ? perSecond : Math.rint(perSecond)) + "/s";
    }

    public static String count(double count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String bytes(double bytes) {
        double value = bytes;
        int unit = 0;
        for (; value >= 1024 && unit < BYTE_UNITS.size() - 1; unit++) {
            value /= 1024;
        }
        return number(value) + " " + BYTE_UNITS.get(unit);
    }

    /** For example {@code 45s}, {@code 14m 55s} or {@code 2h}. */
    public static String duration(long millis) {
        long seconds = Math.round(millis / 1000.0);
        if (seconds >= 3600) {
            return seconds / 3600 + "h" + (seconds % 3600 >= 60 ? " " + seconds % 3600 / 60 + "m" : "");
        }
        if (seconds >= 60) {
            return seconds / 60 + "m" + (seconds % 60 > 0 ? " " + seconds % 60 + "s" : "");
        }
        return seconds + "s";
    }

    /** ISO 8601 in UTC, as {@link Instant} writes it. A whole second, which every tick is, needs no formatter. */
    public static String time(long millis) {
        if (millis % Units.SECOND != 0 || millis < 0 || millis >= YEAR_10000_MILLIS) {
            return Instant.ofEpochMilli(millis).toString();
        }
        int second = (int) (millis % Units.DAY / Units.SECOND);
        return LocalDate.ofEpochDay(millis / Units.DAY) + "T" + second / 36_000 + second / 3600 % 10 + ':'
                + second / 600 % 6 + second / 60 % 10 + ':' + second / 10 % 6 + second % 10 + 'Z';
    }

    public static String names(List<String> names) {
        if (names.size() <= MOST_NAMES) {
            return String.join(", ", names);
        }
        return String.join(", ", names.subList(0, MOST_NAMES)) + " and " + (names.size() - MOST_NAMES) + " more";
    }

    /** The spelling of a constant in JSON and in the configuration. */
    public static String code(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static String capital(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
    }

    public static String quote(String outside) {
        return '"' + cut(outside, MOST_QUOTED) + '"';
    }

    /** Outside text as one bounded line that cannot steer a terminal. */
    public static String line(String outside) {
        return cut(outside, MOST_IN_A_LINE);
    }

    /** The innermost message of a failure, which is the one that names the cause, or else its kind. */
    public static String cause(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String message = requireNonNullElse(cause.getMessage(), "");
        return line(message.isBlank() ? cause.getClass().getSimpleName() : message);
    }

    private static String cut(String text, int most) {
        String kept = text.length() > most ? text.substring(0, most) + "..." : text;
        return UNPRINTABLE.matcher(kept).replaceAll(" ");
    }
}
