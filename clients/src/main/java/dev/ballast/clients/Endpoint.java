package dev.ballast.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ballast.state.config.Section;
import java.io.Serializable;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How to reach a cluster.
 *
 * @param urls nodes or proxies of one cluster, used in turn
 * @param ca a PEM file of the authorities to trust
 */
public record Endpoint(
        List<URI> urls,
        @Nullable String username,
        @Nullable Secret password,
        @Nullable Secret apiKey,
        @Nullable String ca)
        implements Serializable {

    public static Optional<Endpoint> read(Section section) {
        List<URI> urls = section.texts("url").stream()
                .map(url -> Urls.parse(section, "url", url))
                .toList();
        return Optional.of(read(section, urls)).filter(endpoint -> !urls.isEmpty());
    }

    /** The section's credentials, for URLs that the caller has read. */
    public static Endpoint read(Section section, List<URI> urls) {
        Optional<String> username = section.text("username");
        Optional<Secret> password = Secret.read(section, "password");
        Optional<Secret> apiKey = Secret.read(section, "api_key");
        Optional<String> ca = section.path("ca");
        if (username.isPresent() != password.isPresent()) {
            throw section.problem("username", "and password must be given together");
        }
        if (password.isPresent() && apiKey.isPresent()) {
            throw section.problem("api_key", "cannot be given with a password; choose one");
        }
        if (urls.stream().map(Endpoint::pathPrefix).distinct().count() > 1) {
            throw section.problem("url", "lists URLs with different paths; accepted: one path for all");
        }
        return new Endpoint(urls, username.orElse(null), password.orElse(null), apiKey.orElse(null), ca.orElse(null));
    }

    public static String pathPrefix(URI url) {
        return url.getRawPath().replaceFirst("/+$", "");
    }

    public Optional<String> authorization() {
        if (apiKey != null) {
            // Elasticsearch hands a key out both as "id:key" and already encoded.
            String key = apiKey.resolveToken();
            return Optional.of("ApiKey " + (key.contains(":") ? base64(key) : key));
        }
        return Optional.ofNullable(password).map(secret -> "Basic " + base64(username + ":" + secret.resolve()));
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return urls.stream().map(Urls::origin).collect(joining(", "));
    }
}
