package dev.ballast.placement.model;

import dev.ballast.state.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The allocation settings of a cluster or an index. Keys are given without the prefix that they share. */
public record Settings(String prefix, Map<String, String> flat) {
    public static Settings ofCluster(Map<String, String> flat) {
        return new Settings("cluster.routing.allocation.", flat);
    }

    public static Settings ofIndex(Map<String, String> flat) {
        return new Settings("index.routing.allocation.", flat);
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(flat.get(prefix + key)).map(String::strip).filter(text -> !text.isEmpty());
    }

    /** A value that the parser throws on is reported with the setting's name. */
    public <T> Optional<T> parsed(String key, Function<String, T> parser) {
        return text(key).map(text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(prefix + key + " cannot be " + Words.quote(text));
            }
        });
    }

    public boolean flag(String key, boolean otherwise) {
        return text(key).map(Boolean::parseBoolean).orElse(otherwise);
    }

    /** Values are separated by commas, and may be written as a JSON array. */
    public List<String> list(String key) {
        return Arrays.stream(text(key).orElse("").replaceAll("^\\[|]$|\"", "").split(",", -1))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** The lists whose keys start with a group's name, by the rest of the key. Empty ones are left out. */
    public SortedMap<String, List<String>> group(String name) {
        String start = prefix + name + ".";
        SortedMap<String, List<String>> lists = new TreeMap<>();
        for (String key : flat.keySet()) {
            if (key.startsWith(start)) {
                lists.put(key.substring(start.length()), list(key.substring(prefix.length())));
            }
        }
        lists.values().removeIf(List::isEmpty);
        return lists;
    }
}
