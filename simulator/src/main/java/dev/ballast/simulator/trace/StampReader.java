package dev.ballast.simulator.trace;

import dev.ballast.state.config.Units;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes a written time apart. Rows in a run share their date and zone, so it remembers the last of each. */
final class StampReader {
    /** From the first colon's hour on. A year may follow the zone, as the date command prints it. */
    private static final Pattern CLOCK = Pattern.compile(
            "(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?(?: ?([aApP])\\.?[mM]\\.?)? *(.*?)( \\d{4})?");

    /** The highest digit in each place of hours, minutes and seconds. */
    private static final String PLAIN = "29:59:59";

    private static final Pattern BEFORE_CLOCK = Pattern.compile("(?:[ ,@_:-]|(?<=\\d)[Tt]| at )+$");
    private static final Pattern OFFSET = Pattern.compile("(?:UTC|GMT)? ?([-+])(\\d{1,2}):?(\\d\\d)?(?:[ \\[].*)?");

    /** Only those that mean one thing. Any other is read like a time without a zone. */
    private static final Map<String, Integer> HOURS_EAST = Map.ofEntries(
            Map.entry("Z", 0),
            Map.entry("UTC", 0),
            Map.entry("GMT", 0),
            Map.entry("BST", 1),
            Map.entry("CET", 1),
            Map.entry("CEST", 2),
            Map.entry("EET", 2),
            Map.entry("EEST", 3),
            Map.entry("EST", -5),
            Map.entry("EDT", -4),
            Map.entry("CST", -6),
            Map.entry("CDT", -5),
            Map.entry("MST", -7),
            Map.entry("MDT", -6),
            Map.entry("PST", -8),
            Map.entry("PDT", -7));

    private final Matcher clock = CLOCK.matcher("");
    private String dayText = "";
    private @Nullable Day day;
    private String zoneText = "";
    private @Nullable ZoneId zone;

    /** Null if the text is no time. */
    @Nullable
    Stamp read(String text) {
        if (text.length() > Cells.MAX_LENGTH) {
            return null;
        }
        int start = clockStart(text);
        if (start < 0) {
            return day(text) == null ? null : new Stamp(day, false, 0, null);
        }
        if (start == dayText.length() && day != null && text.startsWith(dayText)) {
            long millis = plainMillis(text, start);
            if (millis >= 0 && hasLastZone(text, start + PLAIN.length())) {
                return new Stamp(day, true, millis, zone);
            }
        }
        if (!clock.reset(text).region(start, text.length()).matches()) {
            return null;
        }
        String before = text.substring(0, start);
        Day found = day(clock.group(7) == null ? before : before.strip() + clock.group(7));
        try {
            return found == null && start > 0
                    ? null
                    : new Stamp(found, true, millis(found != null), zone(clock.group(6)));
        } catch (DateTimeException e) {
            return null;
        }
    }

    private boolean hasLastZone(String text, int at) {
        return text.length() == at + zoneText.length() && text.endsWith(zoneText);
    }

    /** The commonest form is read without the pattern, which would take most of a large file's time. Else -1. */
    private static long plainMillis(String text, int start) {
        if (text.length() < start + PLAIN.length()) {
            return -1;
        }
        for (int i = 0; i < PLAIN.length(); i++) {
            char c = text.charAt(start + i);
            if (PLAIN.charAt(i) == ':' ? c != ':' : (c < '0' || c > PLAIN.charAt(i))) {
                return -1;
            }
        }
        int hour = Integer.parseInt(text, start, start + 2, 10);
        return hour > 23
                ? -1
                : hour * Units.HOUR
                        + Integer.parseInt(text, start + 3, start + 5, 10) * Units.MINUTE
                        + Integer.parseInt(text, start + 6, start + 8, 10) * Units.SECOND;
    }

    private static int clockStart(String text) {
        int colon = text.indexOf(':');
        // A web server's log joins the year to the hour with a colon.
        if (colon >= 4
                && text.charAt(colon - 1) != ' '
                && Character.isDigit(text.charAt(colon - 3))
                && Character.isDigit(text.charAt(colon - 2))) {
            colon = text.indexOf(':', colon + 1);
        }
        if (colon < 1) {
            return -1;
        }
        return colon > 1 && Character.isDigit(text.charAt(colon - 2)) ? colon - 2 : colon - 1;
    }

    private @Nullable Day day(String text) {
        if (!text.equals(dayText)) {
            dayText = text;
            day = Day.of(BEFORE_CLOCK.matcher(text).replaceFirst(""));
        }
        return day;
    }

    /** Without a date it may be time elapsed, whose hours go past 24. */
    private long millis(boolean dated) {
        int hour = Integer.parseInt(clock.group(1));
        int minute = Integer.parseInt(clock.group(2));
        int second = clock.group(3) == null ? 0 : Integer.parseInt(clock.group(3));
        String half = clock.group(5);
        if (minute > 59 || second > 60 || (half != null && hour > 12) || (dated && hour > 24)) {
            throw new DateTimeException("no such time of day");
        }
        if (half != null) {
            hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        }
        int fraction = clock.group(4) == null ? 0 : Integer.parseInt((clock.group(4) + "00").substring(0, 3));
        return hour * Units.HOUR + minute * Units.MINUTE + second * Units.SECOND + fraction;
    }

    private @Nullable ZoneId zone(String text) {
        if (!text.equals(zoneText)) {
            zone = text.isEmpty() ? null : parseZone(text);
            zoneText = text;
        }
        return zone;
    }

    private static @Nullable ZoneId parseZone(String text) {
        String upper = text.toUpperCase(Locale.ROOT);
        Matcher offset = OFFSET.matcher(upper);
        if (offset.matches()) {
            int sign = offset.group(1).equals("-") ? -1 : 1;
            int minutes = offset.group(3) == null ? 0 : Integer.parseInt(offset.group(3));
            return ZoneOffset.ofHoursMinutes(sign * Integer.parseInt(offset.group(2)), sign * minutes);
        }
        Integer hours = HOURS_EAST.get(upper.replaceFirst("\\[.*", ""));
        if (hours != null) {
            return ZoneOffset.ofHours(hours);
        }
        return text.matches("[A-Z]{3,5}") ? null : ZoneId.of(text);
    }
}
