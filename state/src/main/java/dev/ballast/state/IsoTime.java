package dev.ballast.state;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonSerialize;

/** Marks epoch milliseconds that are written as ISO 8601, and read as either. */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@JsonSerialize(using = IsoTime.Writer.class)
@JsonDeserialize(using = IsoTime.Reader.class)
public @interface IsoTime {

    /** Writes UTC. */
    final class Writer extends ValueSerializer<Long> {
        @Override
        public void serialize(Long millis, JsonGenerator out, SerializationContext context) {
            out.writeString(Words.time(millis));
        }
    }

    /** Refuses a time that could be read in two ways. */
    final class Reader extends ValueDeserializer<Long> {
        private static final long SECONDS_OF_2001 = 1_000_000_000L;
        private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");
        private static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                .parseLenient()
                .appendOffset("+HH", "Z")
                .toFormatter(Locale.ROOT);
        private static final DateTimeFormatter ISO_WITH_COLON = DateTimeFormatter.ISO_OFFSET_DATE_TIME;

        /** A poll's samples share one time, and parsing it costs half as much as the rest of a sample. */
        private volatile Map.Entry<String, Long> last = Map.entry("0", 0L);

        @Override
        public Long deserialize(JsonParser in, DeserializationContext context) {
            long millis = in.currentToken().isNumeric() ? in.getLongValue() : remembered(in.getString());
            Require.that(
                    millis >= 0 && millis < Words.YEAR_10000_MILLIS,
                    "time is not between 1970 and 9999 in milliseconds");
            Require.that(
                    millis < SECONDS_OF_2001 || millis >= 10 * SECONDS_OF_2001,
                    "time looks like epoch seconds; give epoch milliseconds or ISO 8601");
            return millis;
        }

        @Override
        public Long getNullValue(DeserializationContext context) {
            throw new IllegalArgumentException("time is missing");
        }

        private long remembered(String text) {
            Map.Entry<String, Long> known = last;
            if (!known.getKey().equals(text)) {
                known = Map.entry(text, parse(text.strip()));
                last = known;
            }
            return known.getValue();
        }

        private static long parse(String text) {
            if (DIGITS.matcher(text).matches()) {
                return Long.parseLong(text);
            }
            DateTimeFormatter format =
                    text.length() > 3 && text.charAt(text.length() - 3) == ':' ? ISO_WITH_COLON : ISO;
            try {
                return OffsetDateTime.parse(text.replace(' ', 'T'), format)
                        .toInstant()
                        .toEpochMilli();
            } catch (DateTimeException | ArithmeticException e) {
                throw new IllegalArgumentException(
                        "time " + Words.quote(text)
                                + " is neither ISO 8601 with a zone, like 2027-01-04T10:00:00Z, nor epoch milliseconds",
                        e);
            }
        }
    }
}
