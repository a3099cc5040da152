package dev.ballast.state;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks that keep an impossible value out of a record. Each failure names the JSON field. */
public final class Require {
    public static final int MAX_NAME_LENGTH = 255;

    private Require() {}

    public static void that(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }

    public static void present(String field, @Nullable Object value) {
        if (value == null) {
            throw new IllegalArgumentException(field + " is missing");
        }
    }

    public static void filled(String field, Collection<?> values) {
        if (values.stream().anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException(field + " holds a null");
        }
    }

    /** An absent value passes: missing is not zero, and not impossible either. */
    public static void upTo(String field, @Nullable Number value, double most) {
        if (value != null && !(value.doubleValue() >= 0 && value.doubleValue() <= most)) {
            throw new IllegalArgumentException(field + " is " + value + ", not between 0 and " + Words.number(most));
        }
    }

    public static void positive(String field, @Nullable Integer value, int most) {
        if (value != null && (value < 1 || value > most)) {
            throw new IllegalArgumentException(field + " is " + value + ", not between 1 and " + most);
        }
    }

    public static void counter(String field, @Nullable Long value) {
        if (value != null && value < 0) {
            throw new IllegalArgumentException(field + " is " + value + ", which is negative");
        }
    }

    /** Names appear in sentences, terminals and settings, so they are short and printable. */
    public static void name(String field, @Nullable String value) {
        if (value == null || value.isBlank()) {
            throw new IllegalArgumentException(field + " is missing");
        }
        if (value.length() > MAX_NAME_LENGTH) {
            throw new IllegalArgumentException(field + " is over " + MAX_NAME_LENGTH + " characters");
        }
        for (int i = 0; i < value.length(); i++) {
            if (Character.isISOControl(value.charAt(i))) {
                throw new IllegalArgumentException(field + " holds a control character");
            }
        }
    }

    public static void names(String field, @Nullable List<String> values, int most) {
        if (values == null) {
            throw new IllegalArgumentException(field + " is missing");
        }
        if (values.size() > most) {
            throw new IllegalArgumentException(field + " lists over " + most + " names");
        }
        values.forEach(value -> name(field, value));
        if (values.size() > 1 && new HashSet<>(values).size() < values.size()) {
            throw new IllegalArgumentException(field + " lists a name twice");
        }
    }
}
