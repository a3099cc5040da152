package dev.ballast.clients.kube;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.clients.Lazy;
import dev.ballast.clients.RemoteException;
import dev.ballast.clients.Replies;
import dev.ballast.state.Json;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.utils.URLUtils;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One API server. A call has a deadline and is not retried: the next tick is the retry. */
public final class KubeApi implements AutoCloseable {
    private static final Duration DEADLINE = Duration.ofSeconds(5);
    private static final String JSON = "application/json";

    private final Lazy<KubernetesClient> client;

    public KubeApi(@Nullable String kubeconfig) {
        this.client = new Lazy<>(() -> connect(kubeconfig));
    }

    private static KubernetesClient connect(@Nullable String kubeconfig) {
        if (kubeconfig != null && !Files.isReadable(Path.of(kubeconfig))) {
            throw RemoteException.unsent("cannot read the kubeconfig " + kubeconfig);
        }
        try {
            Config config =
                    kubeconfig == null ? Config.autoConfigure(null) : Config.fromKubeconfig(new File(kubeconfig));
            if (kubeconfig != null && config.getCurrentContext() == null) {
                throw new IllegalArgumentException();
            }
            config.setRequestRetryBackoffLimit(0);
            config.setUserAgent("ballast");
            return new KubernetesClientBuilder().withConfig(config).build();
        } catch (RuntimeException e) {
            // A parser's message would quote the file, tokens and all.
            throw RemoteException.unsent(requireNonNullElse(kubeconfig, "the default kubeconfig")
                    + " is not a kubeconfig with a usable current context ("
                    + e.getClass().getSimpleName() + ")");
        }
    }

    public JsonNode get(KubePath resource) {
        return call("GET", resource, "", JSON, null);
    }

    /** The query is selectors, already encoded. */
    List<JsonNode> list(KubePath collection, String query) {
        return call("GET", collection, "?" + query, JSON, null)
                .path("items")
                .valueStream()
                .toList();
    }

    /** Sets a count through the scale subresource, unless the resource has changed since it was read. */
    public void scale(KubePath resource, JsonNode seen, int replicas) {
        ObjectNode scale = Json.MAPPER
                .createObjectNode()
                .put("apiVersion", "autoscaling/v1")
                .put("kind", "Scale");
        scale.putObject("metadata")
                .put("name", resource.name())
                .put("namespace", resource.namespace())
                .put("resourceVersion", seen.at("/metadata/resourceVersion").asString());
        scale.putObject("spec").put("replicas", replicas);
        call("PUT", resource, "/scale", JSON, scale);
    }

    /** Applies a JSON Patch. A field that the schema does not know is an error, where it would be dropped. */
    public void patch(KubePath resource, ArrayNode operations) {
        call("PATCH", resource, "?fieldValidation=Strict", "application/json-patch+json", operations);
    }

    /** Asks, without trying, whether this account may scale the resource, or else patch it. */
    public boolean mayResize(KubePath resource, boolean scaled) {
        ObjectNode review = Json.MAPPER.createObjectNode();
        review.withObject("/spec/resourceAttributes")
                .put("group", resource.group())
                .put("resource", resource.plural())
                .put("subresource", scaled ? "scale" : "")
                .put("namespace", resource.namespace())
                .put("name", resource.name())
                .put("verb", scaled ? "update" : "patch");
        return exchange("POST", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", resource, JSON, review)
                .at("/status/allowed")
                .asBoolean(false);
    }

    private JsonNode call(
            String method, KubePath resource, String suffix, String contentType, @Nullable JsonNode body) {
        return exchange(method, resource.url() + suffix, resource, contentType, body);
    }

    private JsonNode exchange(String method, String path, KubePath about, String contentType, @Nullable JsonNode body) {
        KubernetesClient kubernetes = client.get();
        HttpRequest.Builder request = kubernetes
                .getHttpClient()
                .newHttpRequestBuilder()
                .uri(URLUtils.join(kubernetes.getMasterUrl().toString(), path))
                .timeout(DEADLINE.toMillis(), TimeUnit.MILLISECONDS);
        if (body != null) {
            request.method(method, contentType, body.toString());
        }
        String call = method + " of " + about;
        HttpResponse<byte[]> response = RemoteException.await(
                call, kubernetes.getHttpClient().sendAsync(request.build(), byte[].class), DEADLINE);
        return Replies.json(call, response.code(), requireNonNullElse(response.body(), new byte[0]), "/message");
    }

    @Override
    public void close() {
        client.close();
    }
}
