package dev.ballast.placement.heat;

import dev.ballast.state.config.Units;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an index's name says.
 *
 * @param family what it shares with its predecessors: the name without its date and its closing number
 * @param period the day or month in the name, if there is one
 */
public record IndexName(
        String name, String family, @Nullable Period period) {
    private static final Pattern DAY =
            Pattern.compile("(?<!\\d)(20\\d\\d)([._-]?)(0[1-9]|1[0-2])\\2(0[1-9]|[12]\\d|3[01])(?!\\d)");
    private static final Pattern MONTH = Pattern.compile("(?<!\\d)(20\\d\\d)([._-])(0[1-9]|1[0-2])(?![._-]?\\d)");

    /** The numbers that a rollover gives, as against the 2 of tenant-2, which names another series. */
    private static final Pattern GENERATION = Pattern.compile("-\\d{6}$");

    /** The days from first to last. */
    public record Period(LocalDate first, LocalDate last) {}

    public static IndexName of(String name) {
        String series = GENERATION.matcher(name).replaceFirst("-#");
        // A rolled index bears the day on which it began, and is written until the next one begins.
        boolean rolled = !series.equals(name);
        Matcher day = DAY.matcher(series);
        if (day.find()) {
            YearMonth month = month(day);
            int number = Integer.parseInt(day.group(4));
            Period period = month.isValidDay(number) ? new Period(month.atDay(number), month.atDay(number)) : null;
            return new IndexName(name, day.replaceFirst("#"), rolled ? null : period);
        }
        Matcher monthly = MONTH.matcher(series);
        if (monthly.find()) {
            Period period = new Period(month(monthly).atDay(1), month(monthly).atEndOfMonth());
            return new IndexName(name, monthly.replaceFirst("#"), rolled ? null : period);
        }
        return new IndexName(name, series, null);
    }

    private static YearMonth month(Matcher date) {
        return YearMonth.of(Integer.parseInt(date.group(1)), Integer.parseInt(date.group(3)));
    }

    public static LocalDate day(long time) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(time), ZoneOffset.UTC);
    }

    static long start(LocalDate day) {
        return day.toEpochDay() * Units.DAY;
    }

    /** The start of its period by UTC, or 0. */
    long begins() {
        return period == null ? 0 : start(period.first());
    }

    public boolean isOf(LocalDate day) {
        return new Period(day, day).equals(period);
    }

    /** The name that this daily index's series has on another day. */
    public String on(LocalDate day) {
        return DAY.matcher(name)
                .replaceFirst(String.format(
                        Locale.ROOT, "%d$2%02d$2%02d", day.getYear(), day.getMonthValue(), day.getDayOfMonth()));
    }
}
