package dev.ballast.jobs.config;

import dev.ballast.clients.flink.JobSource;
import dev.ballast.clients.kafka.KafkaSettings;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.operators.control.JobRules;
import dev.ballast.operators.control.PlacementRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.sinks.act.Actuator;
import dev.ballast.sinks.act.JobActuator;
import dev.ballast.sinks.act.ShardActuator;
import dev.ballast.sinks.journal.JournalIndex;
import dev.ballast.sources.feed.Watched;
import dev.ballast.sources.flink.WatchedJobs;
import dev.ballast.sources.search.WatchedCluster;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.sample.ShardStatus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A whole configuration. It holds references to secrets, never their values.
 *
 * @param rules of every target, by its name or pattern
 * @param tiers the search tiers among them
 * @param jobs the entries that say where their jobs are found
 */
public record Config(
        Path file,
        Catalog<TargetRules> rules,
        Catalog<TierConfig> tiers,
        Catalog<WatchedJobs> jobs,
        Optional<KafkaSettings> kafka,
        Optional<JournalIndex> journal,
        Optional<Path> stateFolder) {

    public Actuator.Factory actuators() {
        return new Actuators(rules, tiers, jobs.map(WatchedJobs::source));
    }

    private record Actuators(Catalog<TargetRules> rules, Catalog<TierConfig> tiers, Catalog<JobSource> jobs)
            implements Actuator.Factory {
        @Override
        public Optional<Actuator> open(String target) {
            TargetRules found = rules.find(target).orElse(null);
            if (found instanceof PlacementRules placement) {
                return tiers.find(placement.cluster()).map(TierConfig::endpoint).map(ShardActuator::new);
            }
            return found instanceof JobRules job
                    ? jobs.find(target).map(source -> new JobActuator(source, job.guard()))
                    : tiers.find(target).flatMap(TierConfig::openActuator);
        }
    }

    /** The clusters that have a URL. */
    public List<WatchedCluster> clusters() {
        List<WatchedCluster> clusters = new ArrayList<>();
        tiers.entries().forEach((name, entry) -> {
            if (entry.tier() == DataTier.WRITE && entry.endpoint() != null) {
                Map<DataTier, ResourceRef> resources = new EnumMap<>(DataTier.class);
                for (DataTier tier : DataTier.values()) {
                    tiers.find(tier.target(name))
                            .map(TierConfig::kubernetes)
                            .ifPresent(ref -> resources.put(tier, ref));
                }
                Long window = placement(name).map(PlacementRules::windowMillis).orElse(null);
                clusters.add(new WatchedCluster(name, entry.endpoint(), entry.zoneAttribute(), resources, window));
            }
        });
        return clusters;
    }

    /** Empty if the cluster wants no advice on its shards. */
    public Optional<PlacementRules> placement(String cluster) {
        return rules.find(ShardStatus.targetOf(cluster))
                .filter(PlacementRules.class::isInstance)
                .map(PlacementRules.class::cast);
    }

    /** Everything that the collector polls. */
    public List<Watched> watched() {
        return Stream.<Watched>concat(clusters().stream(), jobs.entries().values().stream())
                .toList();
    }

    /** A replay needs none of this, so it is checked apart. */
    public void requireMeansToAct() {
        for (TierConfig tier : tiers.entries().values()) {
            if ((!tier.rules().act().isEmpty() || tier.rules().placer() != null) && tier.endpoint() == null) {
                throw problem(tier.key() + ".act needs the cluster's url");
            }
            if (!tier.rules().act().isEmpty() && tier.kubernetes() == null && tier.webhook() == null) {
                throw problem(
                        tier.key() + ".act needs something to act on; accepted: a kubernetes or a webhook section");
            }
        }
        rules.entries().forEach((name, entry) -> {
            if (entry instanceof JobRules
                    && !entry.act().isEmpty()
                    && jobs.find(name).isEmpty()) {
                throw problem(
                        "targets." + name
                                + ".act needs something to act on; accepted: a url or a kubernetes section, here or in a pattern that covers it");
            }
        });
    }

    public void requireWatched() {
        if (watched().isEmpty()) {
            throw problem("targets has no entry with a url, so there is nothing to collect from");
        }
    }

    public KafkaSettings requireKafka() {
        return kafka.orElseThrow(
                () -> problem("kafka.bootstrap_servers is missing, and jobs on a Flink cluster meet in Kafka"));
    }

    public JournalIndex requireJournal() {
        return journal.orElseThrow(
                () -> problem("journal.url is missing; accepted: the URL of the cluster that keeps the journal"));
    }

    private ConfigException problem(String message) {
        return new ConfigException(file + ": " + message);
    }
}
