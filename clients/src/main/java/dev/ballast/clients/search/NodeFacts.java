package dev.ballast.clients.search;

import dev.ballast.clients.RemoteException;
import dev.ballast.state.Words;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.DataNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * The nodes and their disks, each by node id.
 *
 * @param shuttingDown the ids of those that are registered for shutdown
 */
record NodeFacts(JsonNode nodes, JsonNode disks, Set<String> shuttingDown) {
    static NodeFacts read(Answers answers, List<String> gaps) {
        return new NodeFacts(
                answers.to(Question.NODES).path("nodes"),
                answers.to(Question.DISKS).path("nodes"),
                shutdowns(answers, gaps));
    }

    /** Hosted clusters keep this API to their operator. Safety does not need it: the cluster refuses such a move. */
    private static Set<String> shutdowns(Answers answers, List<String> gaps) {
        try {
            return answers.ifAny(Question.SHUTDOWNS).stream()
                    .flatMap(reply -> reply.path("nodes").valueStream())
                    .map(shutdown -> shutdown.path("node_id").asString(""))
                    .collect(Collectors.toSet());
        } catch (RemoteException e) {
            if (e.status() != 403) {
                throw e;
            }
            gaps.add("Nodes that are registered for shutdown cannot be seen without the cluster privilege manage.");
            return Set.of();
        }
    }

    long time() {
        return disks.valueStream()
                .mapToLong(node -> node.path("timestamp").asLong(0))
                .max()
                .orElse(0);
    }

    /** The nodes that have a data role or a copy, by name. A picture with a holder of copies missing would mislead. */
    List<DataNode> holding(List<CopyReading> copies) {
        Map<String, Long> stored = new HashMap<>();
        for (CopyReading copy : copies) {
            stored.merge(copy.node(), copy.bytes() == null ? 0 : copy.bytes(), Long::sum);
            if (copy.movingTo() != null) {
                stored.putIfAbsent(copy.movingTo(), 0L);
            }
        }
        List<DataNode> known = new ArrayList<>();
        nodes.forEachEntry((id, node) -> {
            NodeInfo info = NodeInfo.of(id, node);
            boolean holds =
                    stored.containsKey(info.name()) || info.roles().stream().anyMatch(role -> role.startsWith("data"));
            if (holds && info.cores() > 0 && disk(id, "total") > 0 && disk(id, "available") >= 0) {
                known.add(node(info, node, stored.getOrDefault(info.name(), 0L)));
            }
        });
        requireAll(stored.keySet(), known);
        known.sort(Comparator.comparing(DataNode::name));
        return known;
    }

    private static void requireAll(Set<String> holders, List<DataNode> known) {
        Set<String> names = new TreeSet<>();
        for (DataNode node : known) {
            if (!names.add(node.name())) {
                throw RemoteException.unsent(
                        "two data nodes are named " + node.name() + ", so their copies cannot be told apart");
            }
        }
        List<String> unknown =
                holders.stream().filter(name -> !names.contains(name)).sorted().toList();
        if (!unknown.isEmpty()) {
            throw RemoteException.unsent("GET /_nodes and /_nodes/stats give no cores and disk for "
                    + Words.names(unknown) + ", where there are shards");
        }
    }

    private DataNode node(NodeInfo info, JsonNode node, long stored) {
        long total = disk(info.id(), "total");
        return new DataNode(
                info.name(),
                info.cores(),
                total,
                Math.max(0, total - disk(info.id(), "available") - stored),
                new TreeMap<>(info.attributes()),
                info.roles().stream().sorted().toList(),
                info.id(),
                node.path("ip").stringValue(null),
                node.path("host").stringValue(null),
                info.version(),
                shuttingDown.contains(info.id()) ? DataNode.Stage.SHUTTING_DOWN : null);
    }

    private long disk(String id, String figure) {
        return disks.path(id).at("/fs/total/" + figure + "_in_bytes").asLong(-1);
    }

    /** Its versions start again at 1. */
    boolean openSearch() {
        return allVersionsBegin("[1-4]");
    }

    /** Elasticsearch does from 7.11. */
    boolean hidesDataStreams() {
        return allVersionsBegin("7\\.1[1-9]|[89]|\\d\\d");
    }

    private boolean allVersionsBegin(String pattern) {
        return nodes.valueStream()
                .allMatch(node -> node.path("version").asString("").matches("(" + pattern + ")\\..*"));
    }
}
