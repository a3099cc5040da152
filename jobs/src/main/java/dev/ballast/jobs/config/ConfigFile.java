package dev.ballast.jobs.config;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.kafka.KafkaSettings;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.operators.control.PlacementRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.sinks.journal.JournalIndex;
import dev.ballast.state.Words;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Glob;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.sample.ShardStatus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Reads a configuration whole, so that any mistake is found before anything starts. */
public final class ConfigFile {
    private static final int MAX_CHARACTERS = 16 * (int) Units.MB;

    /** A cluster's name goes into the list of excluded nodes, where these would change the list's meaning. */
    private static final Pattern CLUSTER_NAME = Pattern.compile("[^*,:\\s]{1,200}");

    private enum Type {
        ELASTICSEARCH,
        OPENSEARCH,
        FLINK
    }

    private final Map<String, TierConfig> tiers = new LinkedHashMap<>();
    private final Map<String, PlacementRules> placements = new LinkedHashMap<>();
    private final JobEntries jobs;

    private ConfigFile(JobEntries jobs) {
        this.jobs = jobs;
    }

    public static Config load(Path file) {
        LoadSettings yaml = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setCodePointLimit(MAX_CHARACTERS)
                .setMaxAliasesForCollections(100_000)
                .build();
        try (InputStream in = Files.newInputStream(file)) {
            if (!(new Load(yaml).loadFromInputStream(in) instanceof Map<?, ?> values)) {
                throw new ConfigException(file + ": must hold keys and values, with at least targets");
            }
            return of(file, values);
        } catch (IOException e) {
            throw new ConfigException(file + ": "
                    + (e instanceof NoSuchFileException ? "there is no such file" : "cannot be read: " + e));
        } catch (MarkedYamlEngineException e) {
            // The parser's own message quotes the line, tag or alias, which may be a secret.
            String line =
                    e.getProblemMark().map(mark -> ":" + (mark.getLine() + 1)).orElse("");
            String problem = e.getProblem().replaceFirst("(?s)\\b(tag|alias)\\b.*", "$1");
            throw new ConfigException(file + line + ": is not valid YAML: " + Words.line(problem));
        } catch (YamlEngineException e) {
            throw new ConfigException(file + ": cannot be read as YAML in UTF-8: " + Words.cause(e));
        } catch (StackOverflowError e) {
            throw new ConfigException(file + ": is nested too deeply");
        }
    }

    /** Reads values that stand for the given file. */
    public static Config of(Path file, Map<?, ?> values) {
        Section root = new Section(file, values);
        Optional<KafkaSettings> kafka =
                root.has("kafka") ? Optional.of(KafkaSettings.read(root.section("kafka"))) : Optional.empty();
        Section targets = root.section("targets");
        ConfigFile read = new ConfigFile(new JobEntries(targets, kafka));
        if (targets.keys().isEmpty()) {
            throw root.missing("targets", "one or more names, each with a type");
        }
        targets.keys().forEach(name -> read.target(targets, name));
        read.refuseSharedResources(root);
        Map<String, TargetRules> rules = new LinkedHashMap<>();
        read.tiers.forEach((name, tier) -> rules.put(name, tier.rules()));
        rules.putAll(read.placements);
        rules.putAll(read.jobs.rules());
        Catalog<TargetRules> all = new Catalog<>(rules);
        read.jobs.requireSinks(all);
        Config config = new Config(
                file,
                all,
                new Catalog<>(read.tiers),
                read.jobs.watched(),
                kafka,
                root.has("journal") ? Optional.of(JournalIndex.read(root.section("journal"))) : Optional.empty(),
                root.path("state").map(Path::of));
        root.refuseUnknownKeys();
        return config;
    }

    private void target(Section targets, String name) {
        Section target = targets.section(name);
        if (target.requiredChoice("type", Type.class) == Type.FLINK) {
            jobs.add(name, target);
            return;
        }
        Endpoint endpoint = Endpoint.read(target).orElse(null);
        if (endpoint != null && !CLUSTER_NAME.matcher(name).matches()) {
            throw targets.problem(
                    name,
                    "has a url, so it names one cluster; accepted: up to 200 characters, without '*', ',', ':' or spaces");
        }
        String key = "targets." + name;
        String zone = target.text("zone_attribute").orElse(null);
        String placer = placement(targets, name, target).orElse(null);
        tiers.put(name, TierConfig.read(key, DataTier.WRITE, target, endpoint, zone, placer));
        Section others = target.section("tiers");
        for (DataTier tier : EnumSet.complementOf(EnumSet.of(DataTier.WRITE))) {
            String code = Words.code(tier);
            boolean named = others.has(code);
            if ((named || endpoint != null) && targets.keys().contains(tier.target(name))) {
                throw targets.problem(
                        tier.target(name),
                        "is a tier of " + name + "; give its settings under " + key + ".tiers." + code);
            }
            // A tier that the file does not mention still gets advice.
            if (named || !Glob.isPattern(name)) {
                tiers.putIfAbsent(
                        tier.target(name),
                        TierConfig.read(key + ".tiers." + code, tier, others.section(code), endpoint, zone, placer));
            }
        }
    }

    /** Adds the target of a cluster's shards, and returns its name if it acts. */
    private Optional<String> placement(Section targets, String cluster, Section target) {
        String name = ShardStatus.targetOf(cluster);
        Optional<PlacementRules> rules = PlacementRules.read(cluster, target);
        boolean places = rules.filter(PlacementRules::places).isPresent();
        if (!Glob.isPattern(cluster) && !targets.keys().contains(name)) {
            rules.ifPresent(present -> placements.put(name, present));
        } else if (places) {
            throw target.problem(
                    "act", "has place, which needs one cluster by name, and no other target called " + name);
        }
        return Optional.of(name).filter(acting -> places);
    }

    private void refuseSharedResources(Section root) {
        Map<String, Map<ResourceRef, String>> claimed = new HashMap<>();
        for (TierConfig tier : tiers.values()) {
            ResourceRef ref = tier.kubernetes();
            if (ref != null) {
                Map<ResourceRef, String> owners = claimed.computeIfAbsent(ref.path(), path -> new LinkedHashMap<>());
                owners.forEach((other, owner) -> {
                    if (other.overlaps(ref)) {
                        throw root.problem(
                                tier.key() + ".kubernetes",
                                "names the same nodes as " + owner + "; each needs its own");
                    }
                });
                owners.put(ref, tier.key());
            }
        }
    }
}
