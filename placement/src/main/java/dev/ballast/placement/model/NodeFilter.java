package dev.ballast.placement.model;

import dev.ballast.state.config.Glob;
import dev.ballast.state.placement.DataNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** The {@code require}, {@code include} and {@code exclude} settings of a cluster or an index, by attribute. */
public record NodeFilter(
        String prefix,
        SortedMap<String, List<String>> require,
        SortedMap<String, List<String>> include,
        SortedMap<String, List<String>> exclude) {
    public static NodeFilter of(Settings settings) {
        SortedMap<String, List<String>> include = settings.group("include");
        include.remove("_tier_preference");
        return new NodeFilter(settings.prefix(), settings.group("require"), include, settings.group("exclude"));
    }

    public boolean accepts(DataNode node) {
        return objection(node).isEmpty();
    }

    /** The setting that keeps copies off a node, with its value. */
    public Optional<String> objection(DataNode node) {
        for (Map.Entry<String, List<String>> entry : require.entrySet()) {
            // Of several required addresses one is enough. Of any other attribute's values, all must match.
            boolean met = entry.getKey().matches("_(host_|publish_)?ip")
                    ? matchesAny(node, entry)
                    : entry.getValue().stream().allMatch(value -> matches(node, entry.getKey(), value));
            if (!met) {
                return Optional.of(spell("require", entry));
            }
        }
        if (include.entrySet().stream().noneMatch(entry -> matchesAny(node, entry)) && !include.isEmpty()) {
            return Optional.of(spell("include", include.entrySet().iterator().next()));
        }
        return exclude.entrySet().stream()
                .filter(entry -> matchesAny(node, entry))
                .findFirst()
                .map(entry -> spell("exclude", entry));
    }

    /** The attributes that it looks at. */
    Stream<String> attributes() {
        return Stream.of(require, include, exclude)
                .flatMap(group -> group.keySet().stream())
                .distinct();
    }

    private String spell(String group, Map.Entry<String, List<String>> entry) {
        return prefix + group + "." + entry.getKey() + "=" + String.join(",", entry.getValue());
    }

    private static boolean matchesAny(DataNode node, Map.Entry<String, List<String>> entry) {
        return entry.getValue().stream().anyMatch(value -> matches(node, entry.getKey(), value));
    }

    private static boolean matches(DataNode node, String attribute, String pattern) {
        Stream<String> values = switch (attribute) {
            case "_name", "name" -> Stream.of(node.name());
            case "_id" -> Stream.ofNullable(node.id());
            case "_ip", "_host_ip", "_publish_ip" -> Stream.ofNullable(node.ip());
            case "_host" -> Stream.of(node.host(), node.ip()).filter(Objects::nonNull);
            case "_tier" -> node.roles().stream().map(role -> role.equals("data") ? pattern : role);
            default -> Stream.ofNullable(node.attributes().get(attribute));
        };
        return values.anyMatch(value -> Glob.matches(pattern, value));
    }
}
