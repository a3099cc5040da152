package dev.ballast.clients.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.Lazy;
import dev.ballast.clients.RemoteException;
import dev.ballast.clients.Replies;
import dev.ballast.clients.Tls;
import dev.ballast.state.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.apache.http.HttpHost;
import org.apache.http.entity.ByteArrayEntity;
import org.apache.http.entity.ContentType;
import org.apache.http.impl.nio.reactor.IOReactorConfig;
import org.apache.http.util.EntityUtils;
import org.elasticsearch.client.Cancellable;
import org.elasticsearch.client.Request;
import org.elasticsearch.client.RequestOptions;
import org.elasticsearch.client.Response;
import org.elasticsearch.client.ResponseException;
import org.elasticsearch.client.ResponseListener;
import org.elasticsearch.client.RestClient;
import org.elasticsearch.client.RestClientBuilder;
import tools.jackson.databind.JsonNode;

/** JSON over HTTP to one cluster. Every call has a deadline, and fails only with a {@link RemoteException}. */
public final class SearchClient implements AutoCloseable {
    public static final Duration DEADLINE = Duration.ofSeconds(5);

    /** For calls that ask every shard. */
    public static final Duration SLOW_DEADLINE = Duration.ofSeconds(25);

    private static final ContentType NDJSON = ContentType.create("application/x-ndjson");

    private final Endpoint endpoint;
    private final Lazy<RestClient> client;

    public SearchClient(Endpoint endpoint) {
        this.endpoint = endpoint;
        this.client = new Lazy<>(() -> connect(endpoint));
    }

    private static RestClient connect(Endpoint endpoint) {
        RestClientBuilder builder = RestClient.builder(endpoint.urls().stream()
                        .map(url -> new HttpHost(url.getHost(), url.getPort(), url.getScheme()))
                        .toArray(HttpHost[]::new))
                // A redirect would carry the credential to a host that the configuration does not name.
                .setRequestConfigCallback(
                        request -> request.setRedirectsEnabled(false).setConnectTimeout(2000))
                .setHttpClientConfigCallback(http -> http.setSSLContext(Tls.trusting(endpoint.ca()))
                        .setDefaultIOReactorConfig(
                                IOReactorConfig.custom().setIoThreadCount(1).build()));
        String prefix = Endpoint.pathPrefix(endpoint.urls().get(0));
        return (prefix.isEmpty() ? builder : builder.setPathPrefix(prefix)).build();
    }

    public JsonNode get(String path) {
        return get(path, DEADLINE);
    }

    public JsonNode get(String path, Duration deadline) {
        return call(new Request("GET", path), deadline);
    }

    /** A question that takes a body, and changes nothing. */
    public JsonNode ask(String path, Object body) {
        return send("POST", path, body);
    }

    public JsonNode send(String method, String path, Object body) {
        Request request = new Request(method, path);
        request.setJsonEntity(Json.MAPPER.writeValueAsString(body));
        return call(request, DEADLINE);
    }

    public JsonNode bulk(String path, String lines) {
        Request request = new Request("POST", path);
        request.setEntity(new ByteArrayEntity(lines.getBytes(UTF_8), NDJSON));
        return call(request, SLOW_DEADLINE);
    }

    private JsonNode call(Request request, Duration deadline) {
        String call = request.getMethod() + " " + request.getEndpoint().replaceFirst("\\?.*", "") + " on " + endpoint;
        endpoint.authorization()
                .ifPresent(value ->
                        request.setOptions(RequestOptions.DEFAULT.toBuilder().addHeader("Authorization", value)));
        CompletableFuture<Response> reply = new CompletableFuture<>();
        Cancellable sent = client.get().performRequestAsync(request, new ResponseListener() {
            @Override
            public void onSuccess(Response response) {
                reply.complete(response);
            }

            @Override
            public void onFailure(Exception failure) {
                if (failure instanceof ResponseException refusal) {
                    reply.complete(refusal.getResponse());
                } else {
                    reply.completeExceptionally(failure);
                }
            }
        });
        try {
            return parse(call, RemoteException.await(call, reply, deadline));
        } finally {
            if (reply.isCancelled()) {
                sent.cancel();
            }
        }
    }

    private static JsonNode parse(String call, Response response) {
        int status = response.getStatusLine().getStatusCode();
        JsonNode body;
        try {
            byte[] bytes = response.getEntity() == null ? new byte[0] : EntityUtils.toByteArray(response.getEntity());
            body = Replies.json(call, status, bytes, "/error/reason");
        } catch (IOException e) {
            throw RemoteException.answered(call, status, "the reply cannot be read");
        }
        if (body.isMissingNode()) {
            throw RemoteException.answered(call, status, "the reply is empty");
        }
        return body;
    }

    @Override
    public void close() {
        client.close();
    }

    @Override
    public String toString() {
        return endpoint.toString();
    }
}
