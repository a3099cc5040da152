package dev.ballast.state.config;

import java.io.Serializable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A part of every day, by the clocks of one time zone. It may run past midnight. */
public record Hours(LocalTime from, LocalTime until, ZoneId zone) implements Serializable {
    private static final Pattern SPAN = Pattern.compile("(\\d\\d?):([0-5]\\d) ?- ?(\\d\\d?):([0-5]\\d)");

    /** Reads {@code hours} and {@code time_zone}. Empty means all day. */
    public static Optional<Hours> read(Section section) {
        String zone = section.text("time_zone").orElse("UTC").strip();
        Optional<String> text = section.text("hours");
        try {
            ZoneId id = ZoneId.of(zone);
            return text.map(span -> parse(span, id)
                    .orElseThrow(() -> section.wrong("hours", span, "two different times of day, like 22:00-06:00")));
        } catch (DateTimeException e) {
            throw section.wrong("time_zone", zone, "a name like UTC or Europe/Stockholm");
        }
    }

    private static Optional<Hours> parse(String text, ZoneId zone) {
        Matcher span = SPAN.matcher(text.strip());
        if (!span.matches()) {
            return Optional.empty();
        }
        return time(span.group(1), span.group(2))
                .flatMap(from -> time(span.group(3), span.group(4)).map(until -> new Hours(from, until, zone)))
                .filter(hours -> !hours.from.equals(hours.until));
    }

    private static Optional<LocalTime> time(String hour, String minute) {
        return Optional.of(60 * Integer.parseInt(hour) + Integer.parseInt(minute))
                .filter(minutes -> minutes <= 24 * 60)
                .map(LocalTime.MIDNIGHT::plusMinutes);
    }

    public boolean include(long time) {
        LocalTime clock = LocalTime.ofInstant(Instant.ofEpochMilli(time), zone);
        boolean begun = !clock.isBefore(from);
        boolean ended = !clock.isBefore(until);
        return from.isBefore(until) ? begun && !ended : begun || !ended;
    }

    @Override
    public String toString() {
        return from + " to " + until + " " + zone;
    }
}
