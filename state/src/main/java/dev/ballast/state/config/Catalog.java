package dev.ballast.state.config;

import java.io.Serializable;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Entries by target name. An exact name wins over a pattern, and a longer pattern over a shorter. Only its exact name finds one of {@link OwnJobs}. */
public final class Catalog<T extends Serializable> implements Serializable {
    private static final long serialVersionUID = 1;

    private final Map<String, T> entries;
    private final List<String> patterns;

    public Catalog(Map<String, T> entries) {
        this.entries = new LinkedHashMap<>(entries);
        this.patterns = entries.keySet().stream()
                .filter(Glob::isPattern)
                .sorted(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    public Optional<T> find(String target) {
        T exact = entries.get(target);
        if (exact != null) {
            return Optional.of(exact);
        }
        for (String pattern : patterns) {
            if (Glob.matches(pattern, target)) {
                return Optional.ofNullable(entries.get(pattern)).filter(entry -> !OwnJobs.include(target));
            }
        }
        return Optional.empty();
    }

    public Map<String, T> entries() {
        return Collections.unmodifiableMap(entries);
    }

    /** The same names, with only the part of each entry that one operator needs. */
    public <U extends Serializable> Catalog<U> map(Function<T, U> part) {
        Map<String, U> parts = new LinkedHashMap<>();
        entries.forEach((name, entry) -> parts.put(name, part.apply(entry)));
        return new Catalog<>(parts);
    }
}
