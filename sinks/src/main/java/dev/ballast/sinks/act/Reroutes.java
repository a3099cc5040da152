package dev.ballast.sinks.act;

import dev.ballast.clients.RemoteException;
import dev.ballast.clients.search.ClusterHealth;
import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.Holds;
import dev.ballast.clients.search.RebalanceSwitch;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.state.Json;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.decision.ShardWork;
import dev.ballast.state.placement.Transfer;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardStatus;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Starts a wave of moves. A move by hand gets past the cluster's throttling, its snapshot guard and disabled
 * allocation, so each of these is looked at here, just before.
 */
public record Reroutes(SearchClient cluster) {
    private static final String PATH =
            "/_cluster/reroute?explain=true&timeout=1s&filter_path=acknowledged,explanations";
    /** The master goes over every shard to answer. It drops a request that it has not begun when we stop waiting. */
    private static final Duration DEADLINE = Duration.ofSeconds(14);

    /** Tests the right to move shards, by a dry run of no move. */
    public void requirePermission() {
        dryRun(path(), List.of());
    }

    String start(ShardWork work, Runnable lastCheck) {
        requireCalm(work);
        String path = path();
        List<Transfer> allowed = new ArrayList<>(work.moves());
        List<String> refusals = sift(allowed, dryRun(path, allowed));
        if (!allowed.isEmpty()) {
            lastCheck.run();
            refusals.addAll(sift(allowed, cluster.send("POST", path, commands(allowed), DEADLINE)));
        }
        if (allowed.isEmpty()) {
            throw Declined.refused(String.join(" ", refusals));
        }
        double bytes = allowed.stream().mapToDouble(Transfer::bytes).sum();
        return ("Started " + Words.count(allowed.size(), "move") + " of " + Words.bytes(bytes) + ". "
                        + String.join(" ", refusals))
                .strip();
    }

    private void requireCalm(ShardWork work) {
        ClusterSettings settings = ClusterSettings.read(cluster);
        if (new RebalanceSwitch(settings).balancer() != ShardStatus.Balancer.BALLAST) {
            throw Declined.stale("Balancing is no longer left to Ballast.");
        }
        if (!settings.allocationEnabled()) {
            throw Declined.stale("Shard allocation is restricted.");
        }
        ClusterHealth health = ClusterHealth.read(cluster);
        if (health.status() != ShardHealth.Status.GREEN) {
            throw Declined.stale("The cluster is not green.");
        }
        if (health.moving() > work.moving()) {
            throw Declined.stale("Other moves have begun since the shards were listed.");
        }
        Holds holds = Holds.read(cluster);
        if (work.moves().stream().anyMatch(move -> holds.snapshotting(move.index(), move.shard()))) {
            throw Declined.stale("A snapshot of one of the shards has begun.");
        }
    }

    private JsonNode dryRun(String path, List<Transfer> moves) {
        JsonNode reply;
        try {
            reply = cluster.send("POST", path + "&dry_run=true", commands(moves), DEADLINE);
        } catch (RemoteException e) {
            // An index or a node that has gone fails the whole request.
            boolean gone =
                    e.status() == HttpURLConnection.HTTP_BAD_REQUEST || e.status() == HttpURLConnection.HTTP_NOT_FOUND;
            throw gone ? Declined.stale(e.reason()) : e;
        }
        decisions(reply.path("explanations"), "THROTTLE").findFirst().ifPresent(why -> {
            throw Declined.stale("The cluster would wait: " + why);
        });
        return reply;
    }

    /** A refused move answers 200 like any other. This takes those out, and says why each was refused. */
    private static List<String> sift(List<Transfer> moves, JsonNode reply) {
        JsonNode explanations = reply.path("explanations");
        Require.that(explanations.size() == moves.size(), "the cluster did not explain every move");
        List<String> refusals = new ArrayList<>();
        Iterator<Transfer> each = moves.iterator();
        for (JsonNode explanation : explanations) {
            Transfer move = each.next();
            decisions(explanation, "NO").findFirst().ifPresent(why -> {
                refusals.add("The cluster refused " + move.relocation() + ": " + why + ".");
                each.remove();
            });
        }
        return refusals;
    }

    private static Stream<String> decisions(JsonNode explained, String verdict) {
        return explained.findParents("decision").stream()
                .filter(decision -> decision.path("decision").asString("").equals(verdict))
                .map(decision -> decision.path("explanation").asString(""));
    }

    /**
     * Before Elasticsearch 9 the reply carries the whole cluster state unless told not to, and from it on that draws a
     * warning. OpenSearch, whose versions start again at 1, has another name for the master from 2 on.
     */
    private String path() {
        String version = cluster.get("/_nodes/_local/process?filter_path=nodes.*.version")
                .findPath("version")
                .asString("");
        return PATH
                + (version.matches("[2-4]\\..*") ? "&cluster_manager_timeout=10s" : "&master_timeout=10s")
                + (version.matches("(9|\\d\\d)\\..*") ? "" : "&metric=none");
    }

    private static ObjectNode commands(List<Transfer> moves) {
        ObjectNode body = Json.MAPPER.createObjectNode();
        ArrayNode commands = body.putArray("commands");
        moves.forEach(move -> commands.addObject()
                .putObject("move")
                .put("index", move.index())
                .put("shard", move.shard())
                .put("from_node", move.from())
                .put("to_node", move.to()));
        return body;
    }
}
