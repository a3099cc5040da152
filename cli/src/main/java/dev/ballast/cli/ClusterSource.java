package dev.ballast.cli;

import dev.ballast.cli.input.Input;
import dev.ballast.cli.input.LiveCluster;
import dev.ballast.cli.input.SavedCluster;
import dev.ballast.clients.Endpoint;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which cluster, live or saved, a command reads. */
final class ClusterSource {
    private static final String DEFAULT_WATCH = "30s";

    @Parameters(
            paramLabel = "SOURCE",
            description = "A cluster's URL, a snapshot, the output of _cat/shards, a diagnostics zip, or - for standard"
                    + " input. An API key is taken from $" + Credentials.API_KEY + ".")
    private String source;

    @Option(
            names = "--watch",
            paramLabel = "TIME",
            description = "How long to measure a URL's heat: up to 1h, or 0s for none. Default: " + DEFAULT_WATCH + ".")
    private @Nullable String watch;

    @Mixin
    private final Credentials credentials = new Credentials();

    Input read(Console console) throws InterruptedException {
        if (source.contains("://")) {
            return LiveCluster.read(endpoint(), watchMillis(), console::note);
        }
        if (watch != null || credentials.given()) {
            throw new ConfigException("--watch, --user and --ca go with a URL, which begins with http:// or https://");
        }
        return SavedCluster.read(source);
    }

    private Endpoint endpoint() {
        Section arguments = new Section(Path.of("SOURCE"), credentials.values(source));
        Endpoint endpoint = Endpoint.read(arguments).orElseThrow();
        if (source.contains("/_cat/")) {
            throw arguments.problem("url", "must be the cluster's own, without /_cat and what follows");
        }
        return endpoint;
    }

    private long watchMillis() {
        String time = Objects.requireNonNullElse(watch, DEFAULT_WATCH);
        return Units.millis(time.equals("0") ? "0s" : time)
                .filter(millis -> millis == 0 || (millis >= Units.SECOND && millis <= Units.HOUR))
                .orElseThrow(() -> new ConfigException(
                        "--watch is " + Words.quote(time) + "; accepted: 1s to 1h, like 90s or 5m, or 0s"));
    }
}
