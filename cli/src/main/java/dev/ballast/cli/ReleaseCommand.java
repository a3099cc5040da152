package dev.ballast.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.clients.RemoteException;
import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.NodeInfo;
import dev.ballast.clients.search.RebalanceSwitch;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.jobs.config.Config;
import dev.ballast.sinks.act.Handover;
import dev.ballast.sources.search.WatchedCluster;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.sample.ShardStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Gives balancing back to a cluster. It needs only the cluster, so it works while the job is down. */
@Command(name = "release", description = "Turns a cluster's own balancer back on, as it was before `act: [place]`.")
final class ReleaseCommand implements Callable<Integer> {
    @ParentCommand
    private Ballast ballast;

    @Mixin
    private final Workspace workspace = new Workspace();

    @Mixin
    private final QuickStart quickStart = new QuickStart();

    @Parameters(
            paramLabel = "CLUSTER",
            arity = "0..1",
            description = "Its name in the configuration. Default: every cluster.")
    private @Nullable String name;

    @Option(names = "--dry-run", description = "Shows what would follow, and changes nothing.")
    private boolean dryRun;

    /**
     * What a release of one cluster comes to.
     *
     * @param restored the setting's value afterwards, where one is set
     * @param moves the fewest that even out the shard counts, if the cluster could list its shards
     */
    private record Release(
            String target,
            boolean taken,
            boolean released,
            @Nullable String restored,
            @Nullable Integer moves) {}

    @Override
    public Integer call() {
        Config config = quickStart.chosenOver(workspace)
                ? quickStart.config(requireNonNullElse(name, "cluster"))
                : workspace.load();
        List<WatchedCluster> clusters = config.clusters().stream()
                .filter(cluster -> name == null
                        || List.of(cluster.target(), ShardStatus.targetOf(cluster.target()))
                                .contains(name))
                .toList();
        if (clusters.isEmpty()) {
            List<String> known =
                    config.clusters().stream().map(WatchedCluster::target).toList();
            throw new ConfigException(
                    name == null || known.isEmpty()
                            ? config.file() + " has no cluster with a url"
                            : "CLUSTER is " + Words.quote(name) + "; accepted: " + Words.names(known));
        }
        int status = 0;
        for (WatchedCluster cluster : clusters) {
            try (SearchClient client = new SearchClient(cluster.endpoint())) {
                release(cluster.target(), client);
            } catch (RemoteException e) {
                ballast.console().note("ballast: " + cluster.target() + " is not released: " + e.reason());
                status = 1;
            }
        }
        return status;
    }

    private void release(String target, SearchClient client) {
        RebalanceSwitch balancing = new RebalanceSwitch(ClusterSettings.read(client));
        if (!balancing.taken()) {
            ballast.console()
                    .result(
                            target + ": Ballast does not hold its balancer, so there is nothing to release.",
                            new Release(target, false, false, null, null));
            return;
        }
        Optional<String> restored = balancing.afterRelease();
        if (!dryRun) {
            new Handover(client).release(balancing);
        }
        boolean off = restored.filter("none"::equalsIgnoreCase).isPresent();
        Optional<Integer> moves = off ? Optional.of(0) : estimate(client);
        String follows = off
                ? "Then nothing will balance the cluster."
                : "The cluster will then balance by its own weights, which ignore search load."
                        + moves.map(least -> " Even shard counts take at least " + Words.count(least, "move")
                                        + ", and it may make many more.")
                                .orElse("");
        ballast.console()
                .result(
                        target + ": " + RebalanceSwitch.SETTING + (dryRun ? " would go" : " is") + " back to "
                                + restored.map(Words::line).orElse("its default") + ". " + follows
                                + " A controller with `act: [place]` holds until `ballast resume`.",
                        new Release(target, true, !dryRun, restored.orElse(null), moves.orElse(null)));
    }

    /** A cluster in trouble may not list its shards, and that is no reason to withhold the release. */
    private Optional<Integer> estimate(SearchClient client) {
        try {
            return Optional.of(surplus(client));
        } catch (RemoteException e) {
            ballast.console().note("The moves that will follow cannot be counted: " + e.reason());
            return Optional.empty();
        }
    }

    /** The copies by which nodes are over their tier's mean. */
    private static int surplus(SearchClient client) {
        Map<String, Integer> counts = new HashMap<>();
        ShardCopy.list(client).forEach(copy -> counts.merge(requireNonNullElse(copy.node(), ""), 1, Integer::sum));
        int surplus = 0;
        for (List<NodeInfo> tier : DataTier.group(NodeInfo.list(client)).values()) {
            int[] held = tier.stream()
                    .mapToInt(node -> counts.getOrDefault(node.name(), 0))
                    .toArray();
            int even = (int) Math.ceil(IntStream.of(held).average().orElse(0));
            surplus +=
                    IntStream.of(held).map(count -> Math.max(0, count - even)).sum();
        }
        return surplus;
    }
}
