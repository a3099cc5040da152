package dev.ballast.jobs.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.operators.policy.TierSettings;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.DataTier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigFileTest {
    private static final String SET = "kubernetes: {kind: StatefulSet, namespace: search, name: data}";

    @TempDir
    Path temp;

    private Config load(String yaml) throws IOException {
        return ConfigFile.load(Files.writeString(temp.resolve("ballast.yaml"), yaml));
    }

    @Test
    void theShippedExampleIsComplete() {
        Config config = ConfigFile.load(Path.of("../conf/ballast.yaml"));
        config.requireMeansToAct();

        assertThat(config.clusters().get(0).resources()).containsOnlyKeys(DataTier.WRITE, DataTier.WARM);
        assertThat(config.rules().find("logs/cold").orElseThrow().act()).isEmpty();
    }

    @Test
    void placingNeedsOnlyAUrlAndCoversEveryTier() throws IOException {
        Config config = load("targets: {a: {type: elasticsearch, url: 'http://localhost', act: place},"
                + " b: {type: elasticsearch, url: 'http://localhost'},"
                + " c: {type: elasticsearch, url: 'http://localhost', placement: {advise: false}}}");
        config.requireMeansToAct();

        assertThat(config.tiers().find("a/warm").orElseThrow().rules().placer()).isEqualTo("a/shards");
        assertThat(config.tiers().find("b").orElseThrow().rules().placer()).isNull();
        assertThat(config.placement("b").orElseThrow().places()).isFalse();
        assertThat(config.clusters())
                .extracting("heatWindowMillis")
                .containsExactly(12 * Units.MINUTE, 12 * Units.MINUTE, null);
        assertThatThrownBy(load("targets: {a: {type: elasticsearch, act: place}}")::requireMeansToAct)
                .hasMessageContaining("needs the cluster's url");
    }

    @Test
    void readsAFileAsPeopleSaveIt() throws IOException {
        Config config = load(
                "\uFEFF---\r\ntargets:\r\n  a: &same\r\n    type: OpenSearch\r\n    policy: Ingest_Load\r\n"
                        + "    storage: REMOTE\r\n    gate: 20 M\r\n    max_nodes: '8'\r\n\r\n  b: *same\r\n  'jobs/*': {type: flink, policy: backlog, max_workers: 200}\r\n");

        assertThat(config.tiers().find("b").orElseThrow().rules().policy())
                .extracting("storage", "gateMillis", "maxNodes")
                .containsExactly(TierSettings.Storage.REMOTE, 20 * Units.MINUTE, 8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            storage: cloud                      | targets.logs.storage is "cloud"; accepted: local, remote
            policy: fastest                     | targets.logs.policy is "fastest"; accepted: ingest-load
            max_node: 3                         | targets.logs.max_node is not a known key; accepted: act, api_key
            memory: {per_shards: 1mb}           | targets.logs.memory.per_shards is not a known key; accepted: node_base
            gate: 15                            | targets.logs.gate is "15"; accepted: a duration from 10s to 24h
            headroom: 10                        | targets.logs.headroom is "10"; accepted: a number from 0 to 1
            min_nodes: 4, max_nodes: 3          | targets.logs.max_nodes is "3"; accepted: a whole number from 4 to 2000
            act: [grow], max_nodes: 3           | targets.logs.policy must be named by a target that acts
            act: [grow], policy: ingest-load    | targets.logs.max_nodes must be named by a target that acts
            act: yes                            | targets.logs.act is "yes"; accepted: grow, shrink
            tiers: {warm: {act: place}}         | targets.logs.tiers.warm.act has place, which goes in a cluster's own entry
            act: place}, logs/shards: {type: flink | targets.logs.act has place, which needs one cluster by name
            act: place, placement: {advise: false} | targets.logs.placement.advise cannot be false
            placement: {stop_at: 0.9}           | targets.logs.placement.stop_at is "0.9"; accepted: a number from 1 to 10
            placement: {bytes_per_hour: 0b}     | targets.logs.placement.bytes_per_hour must be above 0
            placement: {create_ahead: {days: 2}} | targets.logs.placement.create_ahead.indices is missing
            ladder: {memory_gb: [4]}            | targets.logs.ladder needs storage: remote
            tiers: {frozen: {}}                 | targets.logs.tiers.frozen is not a known key; accepted: cold, content, warm
            url: 'localhost:9200'               | targets.logs.url is not a usable URL
            url: 'http://me:hunter2@localhost'  | targets.logs.url must not hold a user or password
            username: me, password: hunter2     | targets.logs.password must refer to a secret, not hold it
            kubernetes: {kind: Deployment}      | accepted: statefulset, elasticsearch, opensearchcluster
            storage: remote, SET                | targets.logs.ladder.memory_gb must list just
            SET, tiers: {warm: {SET}}           | targets.logs.tiers.warm.kubernetes names the same nodes as targets.logs
            password: hunter2: [                | ballast.yaml:1: is not valid YAML
            password: !hunter2 x | is not valid YAML
            password: *hunter2 | is not valid YAML
            url: 'http://localhost'}, logs/warm: {type: elasticsearch | targets.logs/warm is a tier of logs
            storage: local, storage: remote     | duplicate key storage
            """)
    void anErrorNamesTheFileTheKeyAndWhatIsAccepted(String settings, String message) {
        assertThatThrownBy(() -> load("targets: {logs: {type: elasticsearch, " + settings.replace("SET", SET) + "}}"))
                .isInstanceOf(ConfigException.class)
                .hasMessageStartingWith(temp.resolve("ballast.yaml").toString())
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void kafkaSecretsAreOnlyEverReferences() throws IOException {
        String yaml =
                "targets: {logs: {type: elasticsearch}}\nkafka: {bootstrap_servers: 'localhost:9092', properties: {ssl.key.password: %s}}";

        assertThatThrownBy(() -> load(yaml.formatted("hunter2"))).hasMessageContaining("must refer to a secret");
        assertThat(load(yaml.formatted("{env: KEY}")).requireKafka().client())
                .containsEntry("ssl.key.password", "${ballast:ENV:KEY}");
    }

    @Test
    void actingNeedsSomethingToActOn() throws IOException {
        Config config = load(
                "targets: {logs: {type: elasticsearch, url: 'http://localhost', act: grow, policy: ingest-load, max_nodes: 3}}");

        assertThatThrownBy(config::requireMeansToAct)
                .hasMessageContaining("targets.logs.act needs something to act on");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            policy: ingest-load                           | policy is "ingest-load"; accepted: backlog
            act: grow, policy: backlog                    | max_workers must be named by a target that acts
            act: grow, policy: backlog, max_workers: 3    | act needs something to act on
            max_nodes: 3                                  | max_nodes is not a known key
            target_cpu: 0.95                              | target_cpu must be under grow_cpu
            stateless: yes please                         | accepted: true, false
            URL, consumer_group: g                        | consumer_group needs a kafka section
            kubernetes: {kind: StatefulSet}               | accepted: flinkdeployment, flinksessionjob, deployment
            URL, kubernetes: {kind: Deployment, namespace: a} | url must have {name} in it
            URL}, clicks: {type: flink, URL               | targets.clicks finds the same job as jobs/*
            URL}, jobs/a: {type: flink, total_workers: 9  | targets.jobs/a.total_workers is not a known key
            """)
    void anErrorInAJobsEntryNamesTheKey(String settings, String message) {
        String yaml = "targets: {'jobs/*': {type: flink, " + settings.replace("URL", "url: 'http://localhost'") + "}}";

        assertThatThrownBy(() -> load(yaml).requireMeansToAct())
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(message);
    }

    @Test
    void oneJobsOwnEntryKeepsItsPatternsClusterAndFleet() throws IOException {
        Config config = load("""
                targets:
                  jobs/*: {type: flink, url: 'http://localhost', total_workers: 50}
                  jobs/clicks: {type: flink, policy: backlog, act: grow, max_workers: 9}
                """);

        config.requireMeansToAct();
        assertThat(config.jobs().find("jobs/clicks").orElseThrow().owns("jobs/clicks"))
                .isTrue();
        assertThat(config.rules().find("jobs/clicks").orElseThrow())
                .extracting("policy.maxWorkers", "fleet.totalWorkers")
                .containsExactly(9, 50);
        assertThat(config.actuators().open("jobs/clicks")).isPresent();
        assertThat(config.actuators().open("jobs/ballast-controller")).isEmpty();
    }

    private Config writingTo(String tier) throws IOException {
        return load("targets: {'jobs/*': {type: flink, writes_to: " + tier
                + "}, logs: {type: elasticsearch}, 'eu-*': {type: opensearch}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"logs", "logs/content", "eu-west"})
    void aJobWritesToAnyTierThatAnEntryCovers(String tier) throws IOException {
        assertThat(writingTo(tier)
                        .rules()
                        .find("jobs/clicks")
                        .orElseThrow()
                        .adviceOnly()
                        .inbox()
                        .writesTo())
                .isEqualTo(tier);
    }

    @ParameterizedTest
    @ValueSource(strings = {"log", "eu-*", "jobs/views", "logs/shards", "''"})
    void aJobWritesToNothingElse(String tier) {
        assertThatThrownBy(() -> writingTo(tier))
                .isInstanceOf(ConfigException.class)
                .hasMessageContainingAll("targets.jobs/*.writes_to is", "one search tier", "targets has logs, ");
    }
}
