package dev.ballast.cli.check;

import dev.ballast.clients.kafka.KafkaSettings;
import dev.ballast.clients.kafka.Topics;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.jobs.config.Config;
import dev.ballast.sinks.journal.JournalIndex;
import dev.ballast.state.Require;
import java.util.ArrayList;
import java.util.List;

/** Runs every check that a configuration calls for. */
public final class Checks {
    private Checks() {}

    public static List<Finding> of(Config config) {
        Findings findings = new Findings("configuration", new ArrayList<>());
        findings.ok(config.file() + " is valid");

        if (config.kafka().isEmpty() && config.watched().isEmpty()) {
            findings.warn(
                    "no target has a url and there is no kafka section, so only `replay` can use it",
                    "add a url to a target");
        }
        config.kafka().ifPresent(kafka -> kafka(kafka, findings.about("kafka")));
        config.clusters()
                .forEach(cluster -> new ClusterChecks(cluster, config, findings.about(cluster.target())).run());
        config.jobs()
                .entries()
                .forEach((name, jobs) -> new JobChecks(jobs, config.rules(), findings.about(name)).run());
        config.journal().ifPresent(index -> journal(index, findings.about("journal")));
        return findings.all();
    }

    private static void kafka(KafkaSettings kafka, Findings findings) {
        String connect =
                "check kafka.bootstrap_servers, and that kafka.properties has the listener's security.protocol, sasl.* and ssl.*";
        findings.attempt(() -> new Topics(kafka), connect).ifPresent(opened -> {
            try (Topics topics = opened) {
                findings.attempt(topics::absent, connect)
                        .ifPresent(absent -> kafka.topics()
                                .forEach(topic -> topic(kafka, topics, topic, absent.contains(topic), findings)));
            }
        });
    }

    private static void topic(KafkaSettings kafka, Topics topics, String topic, boolean absent, Findings findings) {
        if (absent) {
            findings.confirm(
                    topic + " will be created at the first start",
                    () -> topics.requireCreatable(topic),
                    "create the topic" + (topic.equals(kafka.overrides()) ? " with cleanup.policy=compact" : "")
                            + ", or allow Create on it");
            return;
        }
        findings.confirm(
                topic + " can be read and written",
                () -> {
                    List<String> denied = topics.denied(topic);
                    Require.that(denied.isEmpty(), topic + " does not allow " + String.join(" or ", denied));
                },
                "allow Read, Write and Describe on the topic");
        if (topic.equals(kafka.overrides())) {
            findings.confirm(
                    topic + " is compacted",
                    topics::requireLastingOverrides,
                    "set cleanup.policy=compact, and allow DescribeConfigs");
        }
    }

    private static void journal(JournalIndex index, Findings findings) {
        try (SearchClient client = new SearchClient(index.endpoint())) {
            findings.confirm(
                    index.index() + " on " + client + " can be written",
                    () -> index.requireWritable(client),
                    "grant create_index and index on " + index.index());
        }
    }
}
