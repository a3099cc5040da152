package dev.ballast.e2e;

import static org.awaitility.Awaitility.await;

import dev.ballast.clients.search.ExclusionList;
import dev.ballast.testbed.Checkout;
import dev.ballast.testbed.KubeApiServer;
import dev.ballast.testbed.SearchCluster;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;

/** Small things that several end-to-end tests need. */
final class Fixtures {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private Fixtures() {}

    static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void createIndex(SearchCluster cluster, String name, int shards, String moreSettings) {
        cluster.request(
                "PUT",
                "/" + name,
                "{\"settings\":{\"number_of_shards\":" + shards + ",\"number_of_replicas\":0" + moreSettings + "}}");
    }

    /** An API server with the operators' CRDs and the shipped RBAC. */
    static KubeApiServer kubernetesWithOperators() {
        KubeApiServer kubernetes = KubeApiServer.start();
        try {
            // The real ones are too large for the annotation that "apply" would add.
            kubernetes.kubectl(
                    "create",
                    "-f",
                    System.getProperty(
                            "ballast.crds",
                            Checkout.file("src/test/resources/crds").toString()));
            // kubectl fails, and does not wait, on a CRD that has no conditions yet.
            eventually()
                    .ignoreExceptions()
                    .untilAsserted(() -> kubernetes.kubectl("wait", "--for=condition=Established", "crd", "--all"));
            List.of("search", "streams").forEach(namespace -> kubernetes.kubectl("create", "namespace", namespace));
            kubernetes.apply(Checkout.file("conf/rbac"));
            return kubernetes;
        } catch (RuntimeException e) {
            kubernetes.close();
            throw e;
        }
    }

    static List<String> excluded(SearchCluster cluster) {
        String list = cluster.request("GET", "/_cluster/settings?flat_settings=true", null)
                .path("persistent")
                .path(ExclusionList.SETTING)
                .asString("");
        return list.isEmpty() ? List.of() : List.of(list.split(","));
    }

    static List<String> values(List<JsonNode> entries, String pointer) {
        return entries.stream()
                .filter(entry -> !entry.at(pointer).isMissingNode())
                .map(entry -> entry.at(pointer).asString())
                .toList();
    }

    static Instant time(JsonNode entry) {
        return Instant.parse(entry.path("time").asString());
    }

    static ConditionFactory eventually() {
        return await().atMost(PATIENCE).pollInterval(Duration.ofMillis(500)).pollInSameThread();
    }
}
