package dev.ballast.clients.search;

import dev.ballast.clients.RemoteException;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Survey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * All that a {@link Survey} needs but the copies, which cost the most and serve sizing too. Disks and snapshots change,
 * so these facts should be about as fresh as the copies that they are joined to.
 */
public final class ClusterFacts {
    private final List<String> gaps = new ArrayList<>();
    private final Map<String, String> settings;
    private final NodeFacts nodes;
    private final Map<String, Map<String, String>> indexSettings = new HashMap<>();
    private final Set<String> writeIndices = new HashSet<>();
    private final Map<String, Lifecycle> lifecycles;
    private final Holds holds;

    private ClusterFacts(Answers answers) {
        settings = AllocationSettings.ofCluster(ClusterSettings.of(answers.to(Question.CLUSTER_SETTINGS)));
        nodes = NodeFacts.read(answers, gaps);
        answers.to(Question.INDEX_SETTINGS)
                .forEachEntry(
                        (index, own) -> indexSettings.put(index, AllocationSettings.ofIndex(own.path("settings"))));
        answers.ifAny(Question.ALIASES)
                .ifPresent(reply -> writeIndices.addAll(WriteIndices.ofAliases(reply, indexSettings)));
        answers.ifAny(nodes.hidesDataStreams() ? Question.DATA_STREAMS_WITH_HIDDEN : Question.DATA_STREAMS)
                .ifPresent(reply -> writeIndices.addAll(WriteIndices.ofDataStreams(reply)));
        // Elasticsearch 7 would take ISM's path for that of a document.
        lifecycles = nodes.openSearch() ? IsmWork.read(answers, indexSettings) : IlmWork.read(answers, indexSettings);
        holds = Holds.read(answers);
    }

    /**
     * Asks the cluster. An API that it lacks is no failure.
     *
     * @throws RemoteException naming the call, if one fails or is refused; but see {@link #gaps}
     */
    public static ClusterFacts read(SearchClient client) {
        return read(Answers.of(client));
    }

    public static ClusterFacts read(Answers answers) {
        return new ClusterFacts(answers);
    }

    /** Sentences on what could not be seen. Only the list of shutdowns may be refused without an error. */
    public List<String> gaps() {
        return List.copyOf(gaps);
    }

    /** When the disks were read, by the cluster's clock. */
    public long time() {
        return nodes.time();
    }

    /**
     * Joins these facts to the copies.
     *
     * @throws RemoteException if a copy is on a node that these facts lack: it has since joined, or did not answer
     */
    public Survey survey(List<ShardCopy> copies, long time) {
        List<CopyReading> readings = holds.readings(copies);
        Set<String> names = new TreeSet<>(indexSettings.keySet());
        readings.forEach(copy -> names.add(copy.index()));
        List<IndexInfo> indices = names.stream()
                .map(name -> new IndexInfo(
                        name,
                        indexSettings.getOrDefault(name, Map.of()),
                        writeIndices.contains(name),
                        busy(name, time).orElse(null)))
                .toList();
        return new Survey(time, settings, nodes.holding(readings), indices, readings);
    }

    private Optional<String> busy(String index, long time) {
        Map<String, String> own = indexSettings.get(index);
        if (own == null) {
            // It is newer than these facts, or hidden from the credential, so its filters are unknown.
            return Optional.of("its settings have not been seen");
        }
        if (Boolean.parseBoolean(own.get(AllocationSettings.CLOSED))) {
            return Optional.of("it is closed, so its size is unknown");
        }
        return Optional.ofNullable(lifecycles.get(index)).flatMap(lifecycle -> lifecycle.busy(time));
    }
}
