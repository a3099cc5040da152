package dev.ballast.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.search.ClusterFacts;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.sources.search.ClusterCollector;
import dev.ballast.sources.search.WatchedCluster;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.PushBack;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.testbed.Distribution;
import dev.ballast.testbed.SearchCluster;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Elasticsearch 8 and OpenSearch 2 are covered by the other tests. */
@Tag("cluster")
class VersionsIT {
    private static final String WATERMARK = "cluster.routing.allocation.disk.watermark.";

    @Test
    void findsTiersByRoleOnElasticsearch7() {
        try (SearchCluster cluster = SearchCluster.of(Distribution.ELASTICSEARCH_7)) {
            cluster.launchNode("hot", Map.of("node.roles", "master,data_hot,data_content", "node.attr.zone", "a"));
            cluster.launchNode("warm", Map.of("node.roles", "data_warm"));
            cluster.awaitNodes(2);

            List<Sample> samples = sampleWholly(cluster, "hot");

            assertThat(samples)
                    .filteredOn(ClusterSample.class::isInstance)
                    .extracting("target", "nodes")
                    .containsExactly(tuple("logs", List.of("hot")), tuple("logs/warm", List.of("warm")));
            assertThat(samples)
                    .filteredOn(NodeSample.class::isInstance)
                    .extracting("vitals.zone")
                    .containsExactly("a", null);

            Survey survey = surveyWholly(cluster, "hot");
            assertThat(survey.nodes())
                    .extracting("name", "roles")
                    .containsExactly(
                            tuple("hot", List.of("data_content", "data_hot", "master")),
                            tuple("warm", List.of("data_warm")));
            assertThat(survey.nodes().get(0).attributes()).containsEntry("zone", "a");
            // Version 7 has no headroom, and a watermark that is spelled out has none.
            assertThat(survey.settings()).containsEntry(WATERMARK + "high", "90%");
            new ShardGuards(cluster).check("logs", "hot", "warm");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ELASTICSEARCH_9", "OPENSEARCH_3"})
    void readsEveryMetricOfTheNewestVersions(Distribution distribution) {
        try (SearchCluster cluster = SearchCluster.of(distribution)) {
            cluster.startNode("only", Map.of());

            assertThat(sampleWholly(cluster, "only")).hasSize(2);
            assertThat(surveyWholly(cluster, "only").settings().containsKey(WATERMARK + "high"))
                    .as("the stock watermark is spelled out only where it has no headroom")
                    .isEqualTo(distribution == Distribution.OPENSEARCH_3);
            new ShardGuards(cluster).check("logs", "only", "only");
        }
    }

    private static Endpoint endpoint(SearchCluster cluster) {
        return new Endpoint(List.of(URI.create(cluster.url())), null, null, null, null);
    }

    /** Follows {@link #sampleWholly}, which makes the indices. */
    private static Survey surveyWholly(SearchCluster cluster, String node) {
        cluster.request("PUT", "/logs/_alias/current", "{\"is_write_index\":true}");
        cluster.request("PUT", "/_cluster/settings", "{\"persistent\":{\"" + WATERMARK + "low\":\"80%\"}}");
        Survey survey;
        try (SearchClient client = new SearchClient(endpoint(cluster))) {
            survey = ClusterFacts.read(client).survey(ShardCopy.list(client), System.currentTimeMillis());
        }

        assertThat(survey.settings())
                .containsEntry(WATERMARK + "low", "80%")
                .containsEntry("cluster.routing.allocation.disk.threshold_enabled", "false")
                .doesNotContainKey(WATERMARK + "low.max_headroom");
        assertThat(survey.nodes().get(0))
                .hasNoNullFieldsOrPropertiesExcept("stage")
                .extracting("name", "ip", "stage")
                .containsExactly(node, "127.0.0.1", null);
        assertThat(survey.indices())
                .extracting("name", "writeIndex", "busy")
                .containsExactly(
                        tuple("closed", false, "it is closed, so its size is unknown"), tuple("logs", true, null));
        assertThat(survey.indices().get(1).settings())
                .containsEntry("index.routing.allocation.require._name", node)
                .containsKey("index.creation_date");
        assertThat(survey.copies())
                .filteredOn("index", "logs")
                .hasSize(2)
                .allSatisfy(copy -> assertThat(copy).hasNoNullFieldsOrPropertiesExcept("movingTo", "hold"));
        return survey;
    }

    private static List<Sample> sampleWholly(SearchCluster cluster, String node) {
        Fixtures.createIndex(
                cluster,
                "logs",
                2,
                ",\"routing.allocation.total_shards_per_node\":2,\"routing.allocation.require._name\":\"" + node
                        + "\"");
        Fixtures.createIndex(cluster, "closed", 1, ",\"routing.allocation.require._name\":\"" + node + "\"");
        cluster.request("POST", "/closed/_close?wait_for_active_shards=1", null);
        cluster.request("POST", "/logs/_doc", "{\"count\":1}");
        cluster.request("GET", "/_cluster/health?wait_for_status=green", null);
        try (ClusterCollector collector =
                new WatchedCluster("logs", endpoint(cluster), null, Map.of(), null).open(System::currentTimeMillis)) {
            List<Sample> samples = collector.sampleOnce();
            assertThat(samples).noneMatch(Fault.class::isInstance);

            ClusterSample tier = (ClusterSample) samples.get(0);
            assertThat(tier.indices()).isEqualTo(2);
            assertThat(tier.shards()).isEqualTo(2);
            assertThat(tier.mappingBytes()).isEqualTo(1024);
            assertThat(tier.nodeMemoryGb()).isPositive();
            assertThat(tier.shardHealth()).isEqualTo(new ShardHealth(ShardHealth.Status.GREEN, true));
            assertThat(tier.shardLayout()).isEqualTo(new ShardLayout(0, 1, 1, 0, 1, 40 * Units.MB));

            NodeSample sample = (NodeSample) samples.get(1);
            assertThat(sample.pools().write().size()).isPositive();
            assertThat(sample.pools().write().completed()).isPositive();
            assertThat(sample.pushBack()).isEqualTo(new PushBack(0L, 0.0, 0L));
            assertThat(sample.vitals().masterEligible()).isTrue();
            assertThat(sample.vitals().shards()).isEqualTo(3);
            return samples;
        }
    }
}
