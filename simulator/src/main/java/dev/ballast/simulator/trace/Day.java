package dev.ballast.simulator.trace;

import dev.ballast.simulator.trace.TraceOptions.DateOrder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The three numbers of a date, in the order in which they were written.
 *
 * @param order null if the date does not show it, as 01/02/2027 does not
 */
record Day(int first, int second, int third, @Nullable DateOrder order) {
    /** A spreadsheet's number for 1970-01-01. */
    static final long SERIAL_EPOCH = 25_569;

    private static final Pattern SERIAL = Pattern.compile("[3-6]\\d{4}");
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? +)?";
    private static final String PART = "(\\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?";
    private static final String BETWEEN = "([-/.,\u5e74\u6708] ?|\\., | +)";
    private static final Pattern WRITTEN =
            Pattern.compile(WEEKDAY + PART + BETWEEN + PART + BETWEEN + PART + "[.\u65e5]?");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)");

    /** Two digits below this are a year of this century, as in POSIX. */
    private static final int PIVOT = 69;

    static @Nullable Day of(String text) {
        if (SERIAL.matcher(text).matches()) {
            LocalDate date = LocalDate.ofEpochDay(number(text) - SERIAL_EPOCH);
            return new Day(date.getYear(), date.getMonthValue(), date.getDayOfMonth(), DateOrder.YMD);
        }
        Matcher compact = COMPACT.matcher(text);
        if (compact.matches()) {
            return new Day(number(compact.group(1)), number(compact.group(2)), number(compact.group(3)), DateOrder.YMD);
        }
        Matcher written = WRITTEN.matcher(text.toLowerCase(Locale.ROOT));
        if (!written.matches() || !isNumber(written.group(5))) {
            return null;
        }
        String first = written.group(1);
        String second = written.group(3);
        boolean named = !isNumber(first) || !isNumber(second);
        if (number(first) < 0
                || number(second) < 0
                || (!named && written.group(2).isBlank())) {
            return null;
        }
        return new Day(number(first), number(second), number(written.group(5)), order(first, second));
    }

    private static @Nullable DateOrder order(String first, String second) {
        if (!isNumber(first)) {
            return DateOrder.MDY;
        }
        if (first.length() == 4) {
            return DateOrder.YMD;
        }
        return isNumber(second) ? null : DateOrder.DMY;
    }

    private static boolean isNumber(String part) {
        return Character.isDigit(part.charAt(0));
    }

    /** A number, a month by its English name, or else -1. */
    private static int number(String part) {
        if (isNumber(part)) {
            return Integer.parseInt(part);
        }
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(part.toUpperCase(Locale.ROOT)))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(-1);
    }

    /** The date under an order, which counts only if the date shows none. Empty if there is no such day. */
    Optional<LocalDate> date(DateOrder assumed) {
        try {
            return Optional.of(
                    switch (order != null ? order : assumed) {
                        case DMY -> LocalDate.of(year(third), second, first);
                        case MDY -> LocalDate.of(year(third), first, second);
                        case YMD -> LocalDate.of(year(first), second, third);
                    });
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private static int year(int written) {
        if (written >= 100) {
            return written;
        }
        return written + (written < PIVOT ? 2000 : 1900);
    }
}
