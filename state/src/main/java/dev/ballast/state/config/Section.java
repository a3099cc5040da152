package dev.ballast.state.config;

import static java.util.stream.Collectors.joining;

import dev.ballast.state.Words;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One mapping of a configuration file. It remembers which keys were asked for, so that an error can name the
 * file, the key and the accepted values, and a misspelt key is never ignored.
 */
public final class Section {
    private final Path file;
    private final String prefix;
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final Set<String> asked = new TreeSet<>();
    private final List<Section> children = new ArrayList<>();

    public Section(Path file, Map<?, ?> values) {
        this(file, "", values);
    }

    private Section(Path file, String prefix, Map<?, ?> values) {
        this.file = file;
        this.prefix = prefix;
        values.forEach((key, value) -> this.values.put(String.valueOf(key), value));
    }

    public List<String> keys() {
        return List.copyOf(values.keySet());
    }

    public boolean has(String key) {
        return raw(key).isPresent();
    }

    public boolean hasSection(String key) {
        return raw(key).filter(Map.class::isInstance).isPresent();
    }

    public Optional<String> text(String key) {
        return raw(key).map(value -> scalar(key, value));
    }

    public String requiredText(String key, String accepted) {
        return text(key).filter(text -> !text.isBlank()).orElseThrow(() -> missing(key, accepted));
    }

    /** A list, or one value that stands for a list of one. */
    public List<String> texts(String key) {
        List<?> items = raw(key).<List<?>>map(value -> value instanceof List<?> list ? list : List.of(value))
                .orElse(List.of());
        return items.stream().map(item -> scalar(key, item)).toList();
    }

    /** A relative path is relative to the configuration file. */
    public Optional<String> path(String key) {
        return text(key)
                .map(path ->
                        file.toAbsolutePath().resolveSibling(path).normalize().toString());
    }

    public <E extends Enum<E>> Optional<E> choice(String key, Class<E> type) {
        return text(key).map(text -> constant(key, text, type));
    }

    public <E extends Enum<E>> E requiredChoice(String key, Class<E> type) {
        return choice(key, type).orElseThrow(() -> missing(key, spellings(type)));
    }

    public <E extends Enum<E>> List<E> choices(String key, Class<E> type) {
        return texts(key).stream().map(text -> constant(key, text, type)).toList();
    }

    /** False unless it is given as true. */
    public boolean flag(String key) {
        return read(
                        key,
                        "true, false",
                        text -> Optional.of(text.strip().toLowerCase(Locale.ROOT))
                                .filter(Set.of("true", "false")::contains))
                .map(Boolean::parseBoolean)
                .orElse(false);
    }

    public int whole(String key, int fallback, int least, int most) {
        return read(
                        key,
                        "a whole number from " + least + " to " + most,
                        text -> decimal(text)
                                .filter(value -> value == Math.rint(value) && value >= least && value <= most))
                .map(Double::intValue)
                .orElse(fallback);
    }

    public double number(String key, double fallback, double least, double most) {
        return text(key).map(text -> number(key, text, least, most)).orElse(fallback);
    }

    public List<Double> numbers(String key, double least, double most) {
        return texts(key).stream().map(text -> number(key, text, least, most)).toList();
    }

    public long millis(String key, long fallback, long least, long most) {
        String accepted =
                "a duration from " + Words.duration(least) + " to " + Words.duration(most) + ", like 90s or 15m";
        return read(key, accepted, text -> Units.millis(text).filter(value -> value >= least && value <= most))
                .orElse(fallback);
    }

    public long bytes(String key, long fallback) {
        return read(key, "a size like 350kb, 6mb or 1gb", Units::bytes).orElse(fallback);
    }

    /** The mapping under a key. An absent one is empty, so that defaults apply. */
    public Section section(String key) {
        if (!(raw(key).orElse(Map.of()) instanceof Map<?, ?> mapping)) {
            throw problem(key, "must hold keys and values");
        }
        Section child = new Section(file, prefix + key + ".", mapping);
        children.add(child);
        return child;
    }

    /** Call when all is read: refuses any key, here or below, that nothing asked for. */
    public void refuseUnknownKeys() {
        for (String key : values.keySet()) {
            if (!asked.contains(key)) {
                throw problem(key, "is not a known key; accepted: " + String.join(", ", asked));
            }
        }
        children.forEach(Section::refuseUnknownKeys);
    }

    public ConfigException problem(String key, String message) {
        return new ConfigException(file + ": " + Words.line(prefix + key) + " " + message);
    }

    public ConfigException missing(String key, String accepted) {
        return problem(key, "is missing; accepted: " + accepted);
    }

    public ConfigException wrong(String key, String text, String accepted) {
        return problem(key, "is " + Words.quote(text) + "; accepted: " + accepted);
    }

    private Optional<Object> raw(String key) {
        asked.add(key);
        return Optional.ofNullable(values.get(key));
    }

    private <T> Optional<T> read(String key, String accepted, Function<String, Optional<T>> parser) {
        return text(key).map(text -> parser.apply(text).orElseThrow(() -> wrong(key, text, accepted)));
    }

    private String scalar(String key, @Nullable Object value) {
        if (value == null || value instanceof Map || value instanceof List) {
            throw problem(key, "must be a plain value");
        }
        return value.toString();
    }

    private double number(String key, String text, double least, double most) {
        return decimal(text)
                .filter(value -> value >= least && value <= most)
                .orElseThrow(
                        () -> wrong(key, text, "a number from " + Words.number(least) + " to " + Words.number(most)));
    }

    private <E extends Enum<E>> E constant(String key, String text, Class<E> type) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant ->
                        constant.name().equalsIgnoreCase(text.strip().replace('-', '_')))
                .findFirst()
                .orElseThrow(() -> wrong(key, text, spellings(type)));
    }

    public static String spellings(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(Section::spelling).collect(joining(", "));
    }

    public static String spelling(Enum<?> constant) {
        return Words.code(constant).replace('_', '-');
    }

    private static Optional<Double> decimal(String text) {
        try {
            return Optional.of(new BigDecimal(text.strip()).doubleValue());
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }
}
