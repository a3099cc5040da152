package dev.ballast.cli;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.RemoteException;
import dev.ballast.clients.search.ClusterHealth;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.jobs.config.Config;
import dev.ballast.jobs.config.ConfigFile;
import dev.ballast.state.config.ConfigException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that stand for a configuration of one cluster, which only gets advice. */
final class QuickStart {
    @Option(
            names = {"--elasticsearch", "--opensearch"},
            paramLabel = "URL",
            description = "One cluster, instead of --config. An API key is taken from $" + Credentials.API_KEY + ".")
    private @Nullable String url;

    @Mixin
    private final Credentials credentials = new Credentials();

    /** Whether these options are in use. Exactly one of them and a configuration file must be. */
    boolean chosenOver(Workspace workspace) {
        if (workspace.configFile().isPresent() == (url != null)) {
            throw new ConfigException("give either --elasticsearch URL or --config FILE");
        }
        if (url == null && credentials.given()) {
            throw new ConfigException(
                    "--user and --ca go with --elasticsearch; with --config, set username and ca in the file");
        }
        return url != null;
    }

    /** The configuration's values, with the target under the given name. */
    Map<String, Object> values(String name) {
        Map<String, Object> target = credentials.values(requireNonNull(url));
        target.put("type", "elasticsearch");
        return Map.of("targets", Map.of(name, target));
    }

    Config config(String name) {
        return ConfigFile.of(Path.of("--elasticsearch"), values(name));
    }

    /** Asks the cluster its name, which also finds a wrong URL or credential at once. */
    String clusterName() {
        try (SearchClient client =
                new SearchClient(config("cluster").clusters().get(0).endpoint())) {
            return ClusterHealth.read(client).name().replaceAll("[^\\p{L}\\p{N}._-]", "-");
        } catch (RemoteException e) {
            throw RemoteException.unsent(e.reason() + " (`ballast check` with the same options says how to fix it)");
        }
    }
}
