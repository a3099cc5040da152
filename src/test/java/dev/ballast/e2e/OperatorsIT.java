package dev.ballast.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.kube.KubeClient;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.sinks.act.NodeSizes;
import dev.ballast.sinks.act.TierActuator;
import dev.ballast.state.Json;
import dev.ballast.state.Size;
import dev.ballast.state.decision.Action;
import dev.ballast.testbed.KubeApiServer;
import dev.ballast.testbed.StatefulSetKubelet;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Patches the operators' resources on a real API server, with the shipped RBAC. The CRDs are cut-down ones of our
 * own, unless {@code -Dballast.crds=DIR} names a folder with the operators' real ones.
 */
@Tag("cluster")
class OperatorsIT {
    private static final String NAMESPACE = "search";
    private static final String ECK = """
            apiVersion: elasticsearch.k8s.elastic.co/v1
            kind: Elasticsearch
            metadata: {name: logs, namespace: search}
            spec:
              version: 8.19.0
              nodeSets:
                - {name: master, count: 3}
                - {name: hot-a, count: 2}
                - {name: hot-b, count: 1}
                - {name: hot-c, count: 1}
                - name: remote
                  count: 1
                  podTemplate: {spec: {containers: [{name: elasticsearch, resources: {limits: {memory: 16Gi}}}]}}
                  volumeClaimTemplates:
                    - metadata: {name: elasticsearch-data}
                      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 400Gi}}}
            """;
    private static final String OPENSEARCH = """
            apiVersion: %s/v1
            kind: OpenSearchCluster
            metadata: {name: logs, namespace: search}
            spec:
              general: {serviceName: logs, version: 2.19.1}
              confMgmt: {smartScaler: %s}
              nodePools:
                - {component: masters, replicas: 3, roles: [cluster_manager]}
                - {component: data, replicas: 2, roles: [data], diskSize: 100Gi, resources: {requests: {memory: 4Gi}}}
            """;

    private static KubeApiServer kubernetes;
    private static String kubeconfig;

    @BeforeAll
    static void start() {
        kubernetes = Fixtures.kubernetesWithOperators();
        kubeconfig = kubernetes.kubeconfigFor(NAMESPACE, "ballast").toString();
    }

    @AfterAll
    static void stop() {
        kubernetes.close();
    }

    @Test
    void spreadsEckNodeSetsEvenlyAndLeavesTheDrainToEck() {
        kubernetes.apply(ECK);
        ResourceRef hot = eck("hot-a", "hot-b", "hot-c");

        resize(hot, new Size(4, 0), new Size(9, 0));
        assertThat(counts(hot)).containsExactly("3", "3", "3", "3", "1");

        // opensearch-k8s-operator 1590: no scale-in in the middle of a rolling change.
        setStatus(hot, "{\"phase\":\"ApplyingChanges\",\"observedGeneration\":" + generation(hot) + "}");
        assertThatThrownBy(() -> resize(hot, new Size(9, 0), new Size(6, 0))).hasMessageContaining("still rolling out");

        setStatus(hot, "{\"phase\":\"Ready\"}");
        resize(hot, new Size(9, 0), new Size(6, 0));
        assertThat(counts(hot)).containsExactly("3", "2", "2", "2", "1");
    }

    @Test
    void resizesARemoteEckNodeAndNeverShrinksItsVolume() {
        kubernetes.apply(ECK);
        ResourceRef remote = eck("remote");

        resize(remote, new Size(1, 16), new Size(1, 32));
        resize(remote, new Size(1, 32), new Size(1, 8));

        JsonNode nodeSet = kubernetes.get(remote.path()).at("/spec/nodeSets/4");
        assertThat(nodeSet.at("/podTemplate/spec/containers/0/resources"))
                .isEqualTo(Json.MAPPER.readTree(
                        "{\"limits\":{\"memory\":\"8Gi\"},\"requests\":{\"cpu\":\"4\",\"memory\":\"8Gi\"}}"));
        assertThat(nodeSet.at("/volumeClaimTemplates/0/spec/resources/requests/storage")
                        .asString())
                .isEqualTo("800Gi");
    }

    @ParameterizedTest
    @ValueSource(strings = {"opensearch.org", "opensearch.opster.io"})
    void resizesAnOpenSearchPoolAndRemovesNoUndrainedNode(String group) {
        ResourceRef data = new ResourceRef(
                ResourceRef.Kind.OPENSEARCHCLUSTER, group, NAMESPACE, "logs", List.of("data"), kubeconfig);
        kubernetes.apply(OPENSEARCH.formatted(group, true));
        setStatus(data, "{\"phase\":\"RUNNING\",\"componentsStatus\":[]}");

        resize(data, new Size(2, 4), new Size(4, 8));
        resize(data, new Size(4, 8), new Size(3, 8));
        JsonNode pool = kubernetes.get(data.path()).at("/spec/nodePools/1");
        assertThat(List.of("/replicas", "/resources/limits/memory", "/diskSize"))
                .map(field -> pool.at(field).asString())
                .containsExactly("3", "8Gi", "200Gi");

        kubernetes.apply(OPENSEARCH.formatted(group, false));
        assertThatThrownBy(() -> resize(data, new Size(2, 4), new Size(1, 4)))
                .hasMessageContaining("logs-data-1, which has not been drained");
    }

    @Test
    void refusesAStaleGenerationEvenWhenTheSizeHasComeRoundAgainAndObeysThePauseAnnotation() {
        kubernetes.apply(StatefulSetKubelet.manifest("logs-data", NAMESPACE, 2));
        ResourceRef set =
                new ResourceRef(ResourceRef.Kind.STATEFULSET, "apps", NAMESPACE, "logs-data", List.of(), kubeconfig);
        long decidedAt = generation(set);
        resize(set, new Size(2, 0), new Size(3, 0));
        kubernetes.kubectl("-n", NAMESPACE, "scale", "statefulset", "logs-data", "--replicas=2");

        assertThatThrownBy(() -> apply(set, new Size(2, 0), new Size(3, 0), decidedAt))
                .hasMessageContaining("expected generation " + decidedAt);

        kubernetes.kubectl("-n", NAMESPACE, "annotate", "statefulset", "logs-data", "ballast/paused=true");
        assertThatThrownBy(() -> resize(set, new Size(2, 0), new Size(3, 0))).hasMessageContaining("ballast/paused");
        assertThat(kubernetes.get(set.path()).at("/spec/replicas").asInt()).isEqualTo(2);
    }

    @Test
    void theShippedRolesReachNothingElse() {
        kubernetes.apply(StatefulSetKubelet.manifest("other", NAMESPACE, 1));
        try (KubeClient other = new KubeClient(
                new ResourceRef(ResourceRef.Kind.STATEFULSET, "apps", NAMESPACE, "other", List.of(), kubeconfig))) {
            assertThat(other.mayResize()).isFalse();
            assertThatThrownBy(other::read).hasMessageContaining("403");
        }
    }

    private static ResourceRef eck(String... nodeSets) {
        return new ResourceRef(
                ResourceRef.Kind.ELASTICSEARCH,
                "elasticsearch.k8s.elastic.co",
                NAMESPACE,
                "logs",
                List.of(nodeSets),
                kubeconfig);
    }

    private static List<String> counts(ResourceRef ref) {
        return Fixtures.values(
                kubernetes.get(ref.path()).at("/spec/nodeSets").valueStream().toList(), "/count");
    }

    private static long generation(ResourceRef ref) {
        return kubernetes.get(ref.path()).at("/metadata/generation").asLong();
    }

    private static void setStatus(ResourceRef ref, String status) {
        kubernetes.kubectl(
                "-n",
                NAMESPACE,
                "patch",
                ref.kind().plural() + "." + ref.apiGroup(),
                ref.name(),
                "--subresource=status",
                "--type=merge",
                "-p",
                "{\"status\":" + status + "}");
    }

    private static void resize(ResourceRef ref, Size from, Size to) {
        apply(ref, from, to, generation(ref));
    }

    /** The search endpoint is a placeholder that is never opened, as none of these resizes drains. */
    private static void apply(ResourceRef ref, Size from, Size to, long generation) {
        Endpoint unused = new Endpoint(List.of(URI.create(kubernetes.url())), null, null, null, null);
        try (TierActuator actuator = TierActuator.onKubernetes(unused, ref, new NodeSizes(2, 25))) {
            actuator.apply(
                    new Action("logs", 0, Action.Kind.RESIZE, from, to, List.of(), generation, null, null), () -> {});
        }
    }
}
