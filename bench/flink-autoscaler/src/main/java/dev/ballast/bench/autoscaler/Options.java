package dev.ballast.bench.autoscaler;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.autoscaler.config.AutoScalerOptions;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.Configuration;

/** The library's configuration. */
final class Options {
    private Options() {}

    /** Turns the autoscaler on, with these options changed. Flink would ignore a misspelt one, so it is refused here. */
    static Configuration of(Map<String, String> changed) throws IllegalAccessException {
        Map<String, String> unread = new HashMap<>();
        changed.forEach((name, value) -> unread.put(AutoScalerOptions.AUTOSCALER_CONF_PREFIX + name, value));
        Configuration text = Configuration.fromMap(unread);
        Configuration parsed = new Configuration();
        for (Field field : AutoScalerOptions.class.getFields()) {
            if (field.get(null) instanceof ConfigOption<?> option) {
                copy(option, text, parsed);
                unread.remove(option.key());
            }
        }
        if (!unread.isEmpty()) {
            throw new IllegalArgumentException("flink-autoscaler has no option " + unread.keySet());
        }
        return parsed.set(AutoScalerOptions.AUTOSCALER_ENABLED, true);
    }

    /** Flink parses text, and looks for an absent option under its older names, each time that it is read. */
    private static <T> void copy(ConfigOption<T> option, Configuration text, Configuration parsed) {
        T value = text.get(option);
        if (value != null) {
            parsed.set(option, value);
        }
    }
}
