package dev.ballast.clients.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.Lazy;
import dev.ballast.clients.RemoteException;
import dev.ballast.clients.Replies;
import dev.ballast.clients.Tls;
import dev.ballast.state.Json;
import dev.ballast.state.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Pattern;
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
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** JSON over HTTP to one cluster. Every call has a deadline, and fails only with a {@link RemoteException}. */
public final class SearchClient implements AutoCloseable {
    public static final Duration DEADLINE = Duration.ofSeconds(5);

    /** For calls that ask every shard. */
    public static final Duration SLOW_DEADLINE = Duration.ofSeconds(25);

    /** A path with no handler of its own may match another method's, or be taken for the name of an index. */
    private static final Pattern NO_SUCH_API =
            Pattern.compile("no handler found for uri|Incorrect HTTP method for uri|invalid_index_name_exception");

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

    /** Empty if this flavour or licence has no such API. Any other refusal is a failure. */
    public Optional<JsonNode> find(String path) {
        Reply reply = exchange(new Request("GET", path), SLOW_DEADLINE);
        return reply.lacksApi() ? Optional.empty() : Optional.of(reply.json());
    }

    /** Reads a long list a row at a time, so that it is never in memory as one tree. */
    public <T> List<T> rows(String path, Function<JsonNode, T> reader) {
        return exchange(new Request("GET", path), SLOW_DEADLINE).rows(reader);
    }

    /** A question that takes a body, and changes nothing. */
    public JsonNode ask(String path, Object body) {
        return send("POST", path, body);
    }

    public JsonNode send(String method, String path, Object body) {
        return send(method, path, body, DEADLINE);
    }

    public JsonNode send(String method, String path, Object body, Duration deadline) {
        Request request = new Request(method, path);
        request.setJsonEntity(Json.MAPPER.writeValueAsString(body));
        return call(request, deadline);
    }

    public JsonNode bulk(String path, String lines) {
        Request request = new Request("POST", path);
        request.setEntity(new ByteArrayEntity(lines.getBytes(UTF_8), NDJSON));
        return call(request, SLOW_DEADLINE);
    }

    private JsonNode call(Request request, Duration deadline) {
        return exchange(request, deadline).json();
    }

    private Reply exchange(Request request, Duration deadline) {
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
            return new Reply(call, RemoteException.await(call, reply, deadline));
        } finally {
            if (reply.isCancelled()) {
                sent.cancel();
            }
        }
    }

    /** A reply of any status, not yet parsed. */
    private static final class Reply {
        private final String call;
        private final int status;
        private final byte[] body;

        Reply(String call, Response response) {
            this.call = call;
            status = response.getStatusLine().getStatusCode();
            try {
                body = response.getEntity() == null ? new byte[0] : EntityUtils.toByteArray(response.getEntity());
            } catch (IOException e) {
                throw failure("the reply cannot be read");
            }
        }

        JsonNode json() {
            JsonNode json = Replies.json(call, status, body, "/error/reason");
            if (json.isMissingNode()) {
                throw failure("the reply is empty");
            }
            return json;
        }

        boolean lacksApi() {
            return (status == 400 || status == 405)
                    && NO_SUCH_API.matcher(new String(body, UTF_8)).find();
        }

        <T> List<T> rows(Function<JsonNode, T> reader) {
            if (status >= 300) {
                json();
            }
            try (JsonParser parser = Json.MAPPER.createParser(body)) {
                if (parser.nextToken() != JsonToken.START_ARRAY) {
                    throw failure("the reply is not a list");
                }
                List<T> rows = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    rows.add(reader.apply(Json.PART.readTree(parser)));
                }
                return rows;
            } catch (JacksonException e) {
                throw failure("the reply is not JSON");
            } catch (IllegalArgumentException e) {
                throw failure(Words.cause(e));
            }
        }

        private RemoteException failure(String reason) {
            return RemoteException.answered(call, status, reason);
        }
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
