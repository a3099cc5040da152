package dev.ballast.cli.input;

import dev.ballast.clients.RemoteException;
import dev.ballast.clients.search.Answers;
import dev.ballast.clients.search.ClusterFacts;
import dev.ballast.clients.search.Question;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.placement.heat.Surveys;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.input.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.JsonNodeException;

/** Reads what Elastic's support diagnostics tool collects: one file for each reply, in a zip or unpacked. */
final class Diagnostics implements Answers {
    private static final String LANDMARK = "nodes.json";
    private static final String DEFAULTS = "cluster_settings_defaults.json";
    private static final int MAX_DEPTH = 6;
    private static final List<String> SHARDS = List.of("shards.json", "cat/cat_shards.txt", "cat_shards.txt");

    /** The better file first. A snapshot that was running then has ended since, and the tool does not ask ISM. */
    private static final Map<Question, List<String>> FILES = Map.of(
            Question.CLUSTER_SETTINGS, List.of(DEFAULTS, "cluster_settings.json"),
            Question.NODES, List.of(LANDMARK),
            Question.DISKS, List.of("nodes_stats.json"),
            Question.INDEX_SETTINGS, List.of("settings.json"),
            Question.ALIASES, List.of("alias.json"),
            Question.SHUTDOWNS, List.of("commercial/nodes_shutdown_status.json"),
            Question.DATA_STREAMS, List.of("commercial/data_stream.json"),
            Question.DATA_STREAMS_WITH_HIDDEN, List.of("commercial/data_stream.json"),
            Question.ILM, List.of("commercial/ilm_explain.json"),
            Question.ILM_POLICIES, List.of("commercial/ilm_policies.json"));

    private interface Reader<T> {
        T read(InputStream in, long size) throws IOException;
    }

    private final Path folder;
    private final List<String> absent = new ArrayList<>();

    private Diagnostics(Path folder) {
        this.folder = folder;
    }

    /** Nothing is unpacked to disk, and only the files that are needed are inflated. */
    static Input ofZip(Path zip) throws IOException {
        try (FileSystem entries = FileSystems.newFileSystem(zip)) {
            return ofFolder(entries.getPath("/"));
        } catch (ZipException | ProviderNotFoundException e) {
            throw new IllegalArgumentException("is a zip that is damaged, cut short or encrypted", e);
        }
    }

    static Input ofFolder(Path root) throws IOException {
        List<Path> found;
        try (Stream<Path> files = Files.find(root, MAX_DEPTH, (file, about) -> file.endsWith(LANDMARK))) {
            found = files.sorted().toList();
        }
        Require.that(!found.isEmpty(), "holds no " + LANDMARK + ", so it is not a cluster's diagnostics");
        Require.that(
                found.size() == 1,
                "holds several clusters' diagnostics: "
                        + Words.names(found.stream().map(Path::toString).toList())
                        + "; give the unpacked folder of one");
        try {
            return new Diagnostics(found.get(0).resolveSibling("")).read();
        } catch (RemoteException | JsonNodeException e) {
            throw new IllegalArgumentException("is incomplete: " + Words.cause(e), e);
        }
    }

    private Input read() {
        ClusterFacts facts = ClusterFacts.read(this);
        List<ShardCopy> copies = file(SHARDS, (in, size) -> {
                    SavedText.requireSmall(size);
                    // The tool's own request fixes the columns and the unit, so nothing is assumed of them.
                    return CatShards.read(SavedText.read(in, SavedCluster.KINDS), new ArrayList<>());
                })
                .orElseThrow(() -> lacks(SHARDS));
        List<String> notes = new ArrayList<>();
        notes.add("The diagnostics show the cluster at " + Words.time(facts.time()) + ".");
        if (!Files.isRegularFile(folder.resolve(DEFAULTS))) {
            notes.add("There is no " + DEFAULTS + ", so rules that are set in elasticsearch.yml are not seen.");
        }
        if (!absent.isEmpty()) {
            notes.add("These files are absent or hold an error, so what they would pin or hold is free to move: "
                    + String.join(", ", absent) + ".");
        }
        return new Input(Surveys.snapshot(facts.survey(copies, facts.time())), notes, true).listing(copies);
    }

    @Override
    public JsonNode to(Question question) {
        return ifAny(question).orElseThrow(() -> lacks(FILES.getOrDefault(question, List.of())));
    }

    @Override
    public Optional<JsonNode> ifAny(Question question) {
        List<String> names = FILES.getOrDefault(question, List.of());
        List<String> parts = question.parts().isEmpty()
                ? List.of()
                : Stream.concat(question.parts().stream(), Stream.of("status")).toList();
        // The tool saves a refusal in place of the reply.
        Optional<JsonNode> reply = file(names, (in, size) -> JsonParts.read(in, size, parts))
                .filter(json -> json.isObject() && !json.path("status").isNumber());
        if (reply.isEmpty()) {
            absent.addAll(names);
        }
        return reply;
    }

    private static IllegalArgumentException lacks(List<String> names) {
        return new IllegalArgumentException("has no " + String.join(" or ", names) + ", or an error in its place");
    }

    private <T> Optional<T> file(List<String> names, Reader<T> reader) {
        return names.stream()
                .filter(name -> Files.isRegularFile(folder.resolve(name)))
                .findFirst()
                .map(name -> {
                    Path file = folder.resolve(name);
                    try (InputStream in = Files.newInputStream(file)) {
                        return reader.read(in, Files.size(file));
                    } catch (IllegalArgumentException e) {
                        throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }
}
