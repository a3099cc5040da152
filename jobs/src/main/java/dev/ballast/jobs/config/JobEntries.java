package dev.ballast.jobs.config;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.flink.JobSource;
import dev.ballast.clients.kafka.KafkaSettings;
import dev.ballast.operators.control.JobRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.control.TierRules;
import dev.ballast.operators.fleet.FleetLimits;
import dev.ballast.sources.flink.BacklogSource;
import dev.ballast.sources.flink.WatchedJobs;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.Glob;
import dev.ballast.state.config.Section;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the entries of {@code type: flink}. One that says nothing of where its job is goes by its pattern's word. */
final class JobEntries {
    /** Leaves room in a target's name for that of a job. */
    private static final int MOST_KEY_CHARACTERS = 90;

    private final Section targets;
    private final Optional<KafkaSettings> kafka;
    private final Map<String, Section> sections = new LinkedHashMap<>();
    private final Map<String, JobSource> sources = new LinkedHashMap<>();
    private final Map<String, FleetLimits> fleets = new LinkedHashMap<>();

    JobEntries(Section targets, Optional<KafkaSettings> kafka) {
        this.targets = targets;
        this.kafka = kafka;
    }

    void add(String key, Section entry) {
        if (Glob.isPattern(key) && key.length() > MOST_KEY_CHARACTERS) {
            throw targets.problem(
                    key, "is too long for a pattern; accepted: up to " + MOST_KEY_CHARACTERS + " characters");
        }
        if (!isName(key)) {
            throw targets.problem(
                    key,
                    "is no name for a target; accepted: up to " + Require.MAX_NAME_LENGTH + " printable characters");
        }
        sections.put(key, entry);
        JobSource.read(key, entry).ifPresent(source -> {
            sources.values().forEach(other -> refuseOverlap(source, other));
            sources.put(key, source);
        });
        if (Glob.isPattern(key)) {
            fleets.put(key, FleetLimits.read(key, entry));
        }
    }

    Map<String, JobRules> rules() {
        Catalog<FleetLimits> patterns = new Catalog<>(fleets);
        Map<String, JobRules> rules = new LinkedHashMap<>();
        sections.forEach((key, entry) ->
                rules.put(key, JobRules.read(entry, patterns.find(key).orElse(null))));
        return rules;
    }

    /** Each {@code writes_to} must be a name that samples can bear, and lead to a search tier. */
    void requireSinks(Catalog<TargetRules> all) {
        sections.values()
                .forEach(entry -> entry.text("writes_to").ifPresent(tier -> {
                    if (Glob.isPattern(tier)
                            || !isName(tier)
                            || !(all.find(tier).orElse(null) instanceof TierRules)) {
                        throw entry.wrong("writes_to", tier, "the name of one search tier, without '*'; " + tiers(all));
                    }
                }));
    }

    private static String tiers(Catalog<TargetRules> all) {
        List<String> names = all.entries().entrySet().stream()
                .filter(entry -> entry.getValue() instanceof TierRules)
                .map(Map.Entry::getKey)
                .toList();
        return "targets has " + (names.isEmpty() ? "none" : Words.names(names));
    }

    private static boolean isName(String text) {
        return !text.isBlank() && text.length() <= Require.MAX_NAME_LENGTH && text.equals(Words.line(text));
    }

    Catalog<WatchedJobs> watched() {
        Catalog<String> owners = new Catalog<>(sources).map(JobSource::key);
        return new Catalog<>(sources)
                .map(source -> new WatchedJobs(
                        source, BacklogSource.read(requireNonNull(sections.get(source.key())), kafka), owners));
    }

    /** Under two names, one job would be pulled two ways. Under one, the closer entry wins. */
    private void refuseOverlap(JobSource source, JobSource other) {
        for (String name : List.of(source.names(), other.names())) {
            Optional<String> ours = source.target(name);
            Optional<String> theirs = other.target(name);
            if (source.sharesPlaceWith(other) && ours.isPresent() && theirs.isPresent() && !ours.equals(theirs)) {
                throw targets.problem(
                        source.key(),
                        "finds the same job as " + other.key()
                                + ", under another name; give both the same prefix, or narrow one");
            }
        }
    }
}
