package dev.ballast.cli.simulate;

import dev.ballast.simulator.PolicyScaler;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.peers.Hpa;
import dev.ballast.simulator.peers.HpaSettings;
import dev.ballast.simulator.peers.StaticSize;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Step;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which policies run, and with what settings. */
public final class PolicyOptions {
    private static final String DEFAULT = "adaptive";
    private static final String HPA = "hpa";
    private static final String STATIC = "static";

    @Option(
            names = "--policy",
            paramLabel = "NAME",
            split = ",",
            description =
                    "adaptive, backlog (for a job), ingest-load (for a tier), hpa or static. Several are compared."
                            + " Default: " + DEFAULT + ", or all with --format html.")
    private @Nullable List<String> asked;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description =
                    "A key of a target's configuration, like max_delay=2m. POLICY.KEY sets it for one policy only.")
    private Map<String, String> settings = new LinkedHashMap<>();

    /** Whether it is one of Ballast's policies, which give reasons, and not a peer. */
    static boolean isOwn(String policy) {
        return !policy.equals(HPA) && !policy.equals(STATIC);
    }

    /** The policies to run. If none was asked for, that is {@code all} of them or else the default. */
    public List<String> names(Target target, boolean all) {
        List<String> offered = offered(target);
        List<String> names = asked == null
                ? (all ? offered : List.of(DEFAULT))
                : asked.stream()
                        .map(name -> name.strip().toLowerCase(Locale.ROOT).replace('_', '-'))
                        .distinct()
                        .toList();
        if (names.isEmpty()) {
            throw new ConfigException("--policy names no policy; accepted: " + String.join(", ", offered));
        }
        for (String name : names) {
            if (!offered.contains(name)) {
                String hint = Arrays.stream(Target.values())
                        .filter(other -> other.policy.equals(name))
                        .map(other -> ", which is for --target " + Words.code(other))
                        .findFirst()
                        .orElse("");
                throw new ConfigException("--policy is " + Words.quote(name) + hint + "; accepted for "
                        + Words.code(target) + ": " + String.join(", ", offered));
            }
        }
        settings.keySet().forEach(key -> check(key, offered, names));
        return names;
    }

    /** The settings as they were given. */
    public Map<String, String> given() {
        return settings;
    }

    private static List<String> offered(Target target) {
        return List.of(DEFAULT, target.policy, HPA, STATIC);
    }

    private static void check(String key, List<String> offered, List<String> names) {
        String owner = owner(key, offered);
        String bare = key.substring(owner.isEmpty() ? 0 : owner.length() + 1);
        String said = "--set " + Words.line(key);
        if (owner.isEmpty() ? names.stream().noneMatch(PolicyOptions::isOwn) : !names.contains(owner)) {
            throw new ConfigException(said + " is for no policy of this run; a key for hpa begins with \"hpa.\"");
        }
        // The model has to know these too.
        if (List.of("policy", "min_workers", "max_workers", "min_nodes", "storage")
                .contains(bare)) {
            throw new ConfigException(said + " has an option of its own: --" + bare.replace('_', '-'));
        }
        if (owner.equals(STATIC) || bare.startsWith("ladder")) {
            throw new ConfigException(said + " cannot be set in a simulation");
        }
    }

    /** The policy that a key begins with, or an empty string. */
    private static String owner(String key, List<String> policies) {
        return policies.stream()
                .filter(policy -> key.startsWith(policy + "."))
                .findFirst()
                .orElse("");
    }

    /** Every decision of one of Ballast's own policies goes to {@code steps}. */
    public List<Contender> contenders(List<String> names, Scenario scenario, Consumer<Step> steps) {
        return names.stream()
                .map(name -> switch (name) {
                    case STATIC ->
                        new Contender(
                                name, scenario.trace(), scenario.model(StaticSize.forPeak(scenario)), StaticSize.HOLD);
                    case HPA ->
                        new Contender(name, scenario.trace(), scenario.model(), hpa(scenario, settings(name, names)));
                    default ->
                        new Contender(name, scenario.trace(), scenario.model(), own(scenario, name, names, steps));
                })
                .toList();
    }

    private PolicyScaler own(Scenario scenario, String name, List<String> names, Consumer<Step> steps) {
        try {
            return PolicyScaler.of(scenario, name, settings(name, names), steps);
        } catch (ConfigException e) {
            String hint = names.size() > 1 ? "; --set POLICY.KEY=VALUE gives a key to one policy only" : "";
            throw new ConfigException("policy " + name + ": " + e.getMessage() + hint);
        }
    }

    private static Hpa hpa(Scenario scenario, Map<String, Object> keys) {
        Section section = new Section(Path.of("policy hpa"), keys);
        HpaSettings usual = Hpa.defaults(scenario);
        int target = section.whole("target_percent", usual.targetPercent(), 1, 100);
        double tolerance = section.number("tolerance", usual.up().tolerance(), 0, 1);
        long up = section.millis("scale_up_window", usual.up().windowMillis(), 0, Units.HOUR);
        long down = section.millis("scale_down_window", usual.down().windowMillis(), 0, Units.HOUR);
        section.refuseUnknownKeys();
        return Hpa.of(
                scenario,
                new HpaSettings(
                        target,
                        usual.minReplicas(),
                        usual.maxReplicas(),
                        new HpaSettings.Direction(tolerance, up),
                        new HpaSettings.Direction(tolerance, down)));
    }

    /** A key for one policy wins over the same key for all. */
    private Map<String, Object> settings(String policy, List<String> names) {
        Map<String, Object> keys = new LinkedHashMap<>();
        settings.forEach((key, text) -> {
            Object value = text.contains(",") ? List.of(text.split(",", -1)) : text;
            String owner = owner(key, names);
            if (owner.equals(policy)) {
                keys.put(key.substring(policy.length() + 1), value);
            } else if (owner.isEmpty() && isOwn(policy)) {
                keys.putIfAbsent(key, value);
            }
        });
        return keys;
    }
}
