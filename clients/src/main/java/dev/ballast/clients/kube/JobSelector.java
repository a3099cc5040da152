package dev.ballast.clients.kube;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ballast.state.Json;
import dev.ballast.state.Words;
import dev.ballast.state.config.Glob;
import dev.ballast.state.config.Section;
import java.io.Serializable;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Which Kubernetes resources are jobs.
 *
 * @param labels a label selector, or nothing
 * @param kubeconfig absent for the pod's service account, or the user's own configuration
 */
public record JobSelector(
        Kind kind,
        String namespace,
        String labels,
        @Nullable String kubeconfig) implements Serializable {
    /** The kinds that Ballast can rescale. A Deployment is one of TaskManagers. */
    public enum Kind {
        FLINKDEPLOYMENT,
        FLINKSESSIONJOB,
        DEPLOYMENT
    }

    public static JobSelector read(Section section) {
        return new JobSelector(
                section.requiredChoice("kind", Kind.class),
                KubePath.readName(section, "namespace"),
                section.text("selector").orElse("").strip(),
                section.path("kubeconfig").orElse(null));
    }

    /** The server narrows the list to a name, and the caller to a pattern. */
    public List<JobResource> list(KubeApi kubernetes, String name) {
        String query = "labelSelector=" + URLEncoder.encode(labels, UTF_8)
                + (Glob.isPattern(name) ? "" : "&fieldSelector=" + URLEncoder.encode("metadata.name=" + name, UTF_8));
        Map<String, JsonNode> clusters = new HashMap<>();
        if (kind == Kind.FLINKSESSIONJOB) {
            kubernetes
                    .list(path(Kind.FLINKDEPLOYMENT, ""), "")
                    .forEach(
                            cluster -> clusters.put(cluster.at("/metadata/name").asString(), cluster));
        }
        return kubernetes.list(path(""), query).stream()
                .map(json -> new JobResource(
                        this,
                        json,
                        clusters.getOrDefault(json.at("/spec/deploymentName").asString(""), Json.MAPPER.missingNode())))
                .toList();
    }

    KubePath path(String name) {
        return path(kind, name);
    }

    private KubePath path(Kind of, String name) {
        String plural = Words.code(of) + "s";
        return of == Kind.DEPLOYMENT
                ? new KubePath("apps", "v1", namespace, plural, name)
                : new KubePath("flink.apache.org", "v1beta1", namespace, plural, name);
    }

    @Override
    public String toString() {
        return path("") + (labels.isEmpty() ? "" : " with " + labels);
    }
}
