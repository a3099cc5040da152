package dev.ballast.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.clients.search.Holds;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.placement.heat.IndexName;
import dev.ballast.placement.heat.Surveys;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Survey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;

/** The cluster that a bare list of copies implies. */
final class CatCluster {
    private static final Pattern ROLLED = Pattern.compile(".*-\\d{6}");
    private static final Comparator<String> GENERATION =
            Comparator.comparing(name -> name.substring(name.lastIndexOf('-')));

    private CatCluster() {}

    static Input of(List<ShardCopy> copies, List<String> readerNotes, long now) {
        List<CopyReading> readings = Holds.NO_SNAPSHOTS.readings(copies);
        List<IndexInfo> written = writeIndices(readings);
        List<String> notes = new ArrayList<>(readerNotes);
        notes.add("_cat/shards describes no nodes. They are taken to be equal and in one tier, with no zones, filters"
                + " or watermarks, and an empty node is not seen. The cluster may refuse moves that break its rules.");
        if (!written.isEmpty()) {
            notes.add("The last of each series of rolled-over indices is taken to be its write index.");
        }
        Map<String, String> settings = Map.of("cluster.routing.allocation.disk.threshold_enabled", "false");
        Survey survey = new Survey(now, settings, nodes(readings), written, readings);
        return new Input(Surveys.snapshot(survey), notes, false).listing(copies);
    }

    private static List<DataNode> nodes(List<CopyReading> copies) {
        Map<String, Double> stored = new TreeMap<>();
        for (CopyReading copy : copies) {
            double bytes = requireNonNullElse(copy.bytes(), 0L);
            stored.merge(copy.node(), bytes, Double::sum);
            if (copy.movingTo() != null) {
                stored.merge(copy.movingTo(), bytes, Double::sum);
            }
        }
        // Roomy enough that space never decides.
        long disk = (long) (2 * Collections.max(stored.values()) + 1);
        return stored.keySet().stream()
                .map(name -> DataNode.of(name, 1, disk, Map.of()))
                .toList();
    }

    private static List<IndexInfo> writeIndices(List<CopyReading> copies) {
        Map<String, String> last = new TreeMap<>();
        copies.stream()
                .map(CopyReading::index)
                .distinct()
                .filter(ROLLED.asMatchPredicate())
                .forEach(name -> last.merge(IndexName.of(name).family(), name, BinaryOperator.maxBy(GENERATION)));
        return last.values().stream()
                .map(name -> new IndexInfo(name, Map.of(), true, null))
                .toList();
    }
}
