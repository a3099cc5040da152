package dev.ballast.clients.flink;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.RemoteException;
import dev.ballast.clients.Replies;
import dev.ballast.clients.Tls;
import dev.ballast.clients.Urls;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** JSON over HTTP to one JobManager. Every call has a deadline, and no redirect is followed. */
public final class FlinkClient {
    private static final Duration DEADLINE = Duration.ofSeconds(5);

    private final Endpoint endpoint;
    private final HttpClient http;
    private final URI url;

    FlinkClient(Endpoint endpoint) {
        this(
                endpoint,
                HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .connectTimeout(DEADLINE.dividedBy(2))
                        .sslContext(Tls.trusting(endpoint.ca()))
                        .build(),
                endpoint.urls().get(0));
    }

    private FlinkClient(Endpoint endpoint, HttpClient http, URI url) {
        this.endpoint = endpoint;
        this.http = http;
        this.url = url;
    }

    /** Another JobManager of the same fleet. They share one pool of connections. */
    FlinkClient at(URI other) {
        return new FlinkClient(endpoint, http, other);
    }

    public JsonNode get(String path) {
        return call("GET", path, HttpRequest.BodyPublishers.noBody());
    }

    /** As {@link #get}, for what Flink says is not there by answering 404. */
    Optional<JsonNode> find(String path) {
        try {
            return Optional.of(get(path));
        } catch (RemoteException e) {
            if (e.status() == HttpURLConnection.HTTP_NOT_FOUND) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public void put(String path, JsonNode body) {
        call("PUT", path, HttpRequest.BodyPublishers.ofString(body.toString()));
    }

    private JsonNode call(String method, String path, HttpRequest.BodyPublisher body) {
        String call = method + " " + path.replaceFirst("\\?.*", "") + " on " + this;
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(this + Endpoint.pathPrefix(url) + path))
                .timeout(DEADLINE)
                .header("Content-Type", "application/json")
                .method(method, body);
        endpoint.authorization().ifPresent(value -> request.header("Authorization", value));
        HttpResponse<byte[]> response = RemoteException.await(
                call, http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray()), DEADLINE);
        return Replies.json(call, response.statusCode(), response.body(), "/errors/0");
    }

    @Override
    public String toString() {
        return Urls.origin(url);
    }
}
