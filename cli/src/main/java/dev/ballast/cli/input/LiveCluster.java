package dev.ballast.cli.input;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.search.ClusterFacts;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.placement.heat.Surveys;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.placement.Survey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads a running cluster, and changes nothing in it. */
public final class LiveCluster {
    private record Look(Survey survey, List<ShardCopy> copies, List<String> gaps) {
        static Look at(SearchClient client) {
            ClusterFacts facts = ClusterFacts.read(client);
            long time = System.currentTimeMillis();
            List<ShardCopy> copies = ShardCopy.list(client);
            return new Look(facts.survey(copies, time), copies, facts.gaps());
        }
    }

    private LiveCluster() {}

    /** Heat is the mean over the time watched. With no time there is one survey, and no heat. */
    public static Input read(Endpoint endpoint, long watchMillis, Consumer<String> progress)
            throws InterruptedException {
        try (SearchClient client = new SearchClient(endpoint)) {
            Look first = Look.at(client);
            if (watchMillis == 0) {
                return new Input(Surveys.snapshot(first.survey), first.gaps, true).listing(first.copies);
            }
            progress.accept("Watching " + endpoint + " for " + Words.duration(watchMillis) + " to measure heat...");
            Thread.sleep(watchMillis);
            Look second = Look.at(client);
            Snapshot snapshot = Surveys.snapshot(first.survey, second.survey);
            List<String> notes = new ArrayList<>(second.gaps);
            notes.add("Heat is the mean over " + Words.duration(second.survey.time() - first.survey.time())
                    + ", which is taken to be typical.");
            if (nearlyIdle(snapshot)) {
                notes.add("The cluster was nearly idle, so its heat is mostly noise. Watch it at a busier time.");
            }
            return new Input(snapshot, notes, true).listing(second.copies);
        }
    }

    private static boolean nearlyIdle(Snapshot snapshot) {
        double heat = snapshot.shards().stream().mapToDouble(Copy::heat).sum();
        double cores = snapshot.nodes().stream().mapToDouble(DataNode::cores).sum();
        return heat > 0 && heat < Goal.IDLE_HEAT * cores;
    }
}
