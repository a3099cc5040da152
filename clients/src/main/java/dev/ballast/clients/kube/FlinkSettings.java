package dev.ballast.clients.kube;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** The {@code flinkConfiguration} of an operator's resource. Its keys may be flat, nested or both. */
public final class FlinkSettings {
    public static final String POINTER = "/spec/flinkConfiguration";
    public static final String OVERRIDES = "pipeline.jobvertex-parallelism-overrides";

    private static final Pattern OVERRIDE = Pattern.compile("(\\p{XDigit}{32})\\W+(\\d{1,9})");

    private final Map<String, Setting> settings = new TreeMap<>();

    private record Setting(String pointer, String value) {}

    FlinkSettings(JsonNode resource) {
        resource.at(POINTER).forEachEntry((key, value) -> add(key, step(POINTER, key), value));
    }

    private void add(String key, String pointer, JsonNode value) {
        if (value.isObject()) {
            value.forEachEntry((part, inner) -> add(key + "." + part, step(pointer, part), inner));
        } else {
            settings.put(key, new Setting(pointer, value.asString("")));
        }
    }

    private static String step(String pointer, String key) {
        return JsonPointer.compile(pointer).appendProperty(key).toString();
    }

    Optional<String> get(String key) {
        return Optional.ofNullable(settings.get(key))
                .map(setting -> setting.value().strip());
    }

    /** Parallelism by vertex id. */
    public Map<String, Integer> overrides() {
        Map<String, Integer> overrides = new TreeMap<>();
        overrideSettings()
                .flatMap(entry -> OVERRIDE.matcher(
                                entry.getKey() + " " + entry.getValue().value())
                        .results())
                .forEach(match -> overrides.put(match.group(1), Integer.parseInt(match.group(2))));
        return overrides;
    }

    /** Every place that holds some of the overrides. */
    public List<String> overridePointers() {
        return overrideSettings().map(entry -> entry.getValue().pointer()).toList();
    }

    private Stream<Map.Entry<String, Setting>> overrideSettings() {
        return settings.entrySet().stream().filter(entry -> entry.getKey().startsWith(OVERRIDES));
    }
}
