package dev.ballast.state.config;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations and byte sizes, spelled as Elasticsearch and Ballast's configuration spell them. */
public final class Units {
    public static final long SECOND = 1000;
    public static final long MINUTE = 60 * SECOND;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = 24 * HOUR;
    public static final long KB = 1024;
    public static final long MB = 1024 * KB;
    public static final long GB = 1024 * MB;

    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,6})?) ?([a-z]+)");
    private static final Map<String, Long> TIME = Map.of("ms", 1L, "s", SECOND, "m", MINUTE, "h", HOUR, "d", DAY);
    private static final Map<String, Long> BYTES =
            Map.of("b", 1L, "k", KB, "kb", KB, "m", MB, "mb", MB, "g", GB, "gb", GB, "t", 1024 * GB, "tb", 1024 * GB);

    private Units() {}

    public static Optional<Long> millis(String text) {
        return parse(text, TIME);
    }

    public static Optional<Long> bytes(String text) {
        return parse(text, BYTES);
    }

    /** The share of a disk that a watermark allows. It is a percentage, a ratio, or bytes that must stay free. */
    public static double watermark(String text, long diskBytes) {
        String mark = text.strip();
        return bytes(mark)
                .map(free -> Math.max(0, 1 - (double) free / diskBytes))
                .orElseGet(() -> mark.endsWith("%")
                        ? Double.parseDouble(mark.replace("%", "")) / 100
                        : Double.parseDouble(mark));
    }

    private static Optional<Long> parse(String text, Map<String, Long> units) {
        Matcher amount = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!amount.matches()) {
            return Optional.empty();
        }
        return Optional.ofNullable(units.get(amount.group(2)))
                .map(unit -> Math.round(Double.parseDouble(amount.group(1)) * unit));
    }
}
