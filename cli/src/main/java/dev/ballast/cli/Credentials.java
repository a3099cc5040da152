package dev.ballast.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to sign in to a cluster whose URL is on the command line. */
final class Credentials {
    static final String API_KEY = "BALLAST_API_KEY";
    private static final String PASSWORD = "BALLAST_PASSWORD";

    @Option(names = "--user", paramLabel = "NAME", description = "Signs in with the password in $" + PASSWORD + ".")
    private @Nullable String user;

    @Option(names = "--ca", paramLabel = "FILE", description = "A PEM file of the certificate authorities to trust.")
    private @Nullable Path ca;

    boolean given() {
        return user != null || ca != null;
    }

    /** The URL and these options, as the configuration would have them. */
    Map<String, Object> values(String url) {
        Map<String, Object> values = new TreeMap<>(Map.of("url", url));
        if (user != null) {
            values.putAll(Map.of("username", user, "password", Map.of("env", PASSWORD)));
        } else if (System.getenv(API_KEY) != null) {
            values.put("api_key", Map.of("env", API_KEY));
        }
        if (ca != null) {
            values.put("ca", ca.toAbsolutePath().toString());
        }
        return values;
    }
}
