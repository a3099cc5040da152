package dev.ballast.testbed;

import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/**
 * Plays the StatefulSet controller and the kubelet for one StatefulSet: its pods are nodes of a {@link SearchCluster},
 * named {@code NAME-ORDINAL}. New nodes start together, and surplus ones stop from the highest ordinal down. Close it
 * before the cluster and the API server; it leaves its nodes to the cluster.
 */
public final class StatefulSetKubelet implements AutoCloseable {
    /** A value of {@code spec.replicas} and when it was first seen. */
    public record Scale(Instant seen, int replicas) {}

    /** A node that was stopped, and the shard copies that it held just before. */
    public record Stop(Instant time, String node, int shardCopies) {}

    private record Spec(long generation, int replicas) {}

    private static final Duration POLL = Duration.ofMillis(100);

    private final KubeApiServer kubernetes;
    private final SearchCluster cluster;
    private final String name;
    private final String path;
    private final Map<String, String> settings;
    private final List<Scale> history = new CopyOnWriteArrayList<>();
    private final List<Stop> stops = new CopyOnWriteArrayList<>();
    private final BitSet ready = new BitSet();
    private final List<Repeater> loops;
    private volatile Spec spec;
    private volatile Map<String, Object> reported = Map.of();
    private int running;

    private StatefulSetKubelet(
            KubeApiServer kubernetes,
            String namespace,
            String name,
            SearchCluster cluster,
            Map<String, String> settings) {
        this.kubernetes = kubernetes;
        this.cluster = cluster;
        this.name = name;
        this.settings = Map.copyOf(settings);
        path = "/apis/apps/v1/namespaces/" + namespace + "/statefulsets/" + name;
        spec = readSpec();
        // Two threads, so that a slow node never makes the history late.
        loops = List.of(
                new Repeater("watcher of " + name, POLL, this::watch),
                new Repeater("kubelet of " + name, POLL, this::reconcile));
    }

    /** Follows a StatefulSet that already exists. Launch the cluster's master first, unless these nodes are masters. */
    public static StatefulSetKubelet start(
            KubeApiServer kubernetes,
            String namespace,
            String name,
            SearchCluster cluster,
            Map<String, String> settings) {
        return new StatefulSetKubelet(kubernetes, namespace, name, cluster, settings);
    }

    /** The least that the API server accepts as a StatefulSet. */
    public static String manifest(String name, String namespace, int replicas) {
        return """
                apiVersion: apps/v1
                kind: StatefulSet
                metadata: {name: "%1$s", namespace: "%2$s"}
                spec:
                  replicas: %3$s
                  serviceName: "%1$s"
                  podManagementPolicy: Parallel
                  selector:
                    matchLabels: {app: "%1$s"}
                  template:
                    metadata:
                      labels: {app: "%1$s"}
                    spec:
                      containers:
                        - {name: search, image: never-pulled}
                """.formatted(name, namespace, replicas);
    }

    /** Every value that {@code spec.replicas} took, starting with the one it had. */
    public List<Scale> history() {
        rethrowFailure();
        return List.copyOf(history);
    }

    public List<Stop> stops() {
        rethrowFailure();
        return List.copyOf(stops);
    }

    /** Waits until the status shows exactly this many replicas, all ready. */
    public void awaitReady(int replicas) {
        Wait.until(
                () -> {
                    rethrowFailure();
                    Spec current = spec;
                    return reported.equals(status(current, replicas, replicas)) && current.replicas() == replicas;
                },
                () -> replicas + " ready replicas of " + name + ", whose status is " + reported);
    }

    @Override
    public void close() {
        Repeater.closeAll(loops);
    }

    private void rethrowFailure() {
        loops.forEach(Repeater::rethrowFailure);
    }

    private boolean watch() {
        spec = readSpec();
        return true;
    }

    private Spec readSpec() {
        JsonNode statefulSet = kubernetes.get(path);
        int replicas = statefulSet.path("spec").path("replicas").asInt();
        if (history.isEmpty() || history.getLast().replicas() != replicas) {
            history.add(new Scale(Instant.now(), replicas));
        }
        return new Spec(statefulSet.path("metadata").path("generation").asLong(), replicas);
    }

    private boolean reconcile() {
        Spec wanted = spec;
        while (running < wanted.replicas()) {
            cluster.launchNode(nodeName(running++), settings);
        }
        report(wanted);
        if (running > wanted.replicas()) {
            stopLastNode();
        }
        for (int ordinal = 0; ordinal < running; ordinal++) {
            SearchNode node = cluster.node(nodeName(ordinal));
            node.process().requireAlive();
            // Probing only the starting nodes keeps this loop from adding load to a cluster under measurement.
            ready.set(ordinal, ready.get(ordinal) || node.hasJoined());
        }
        report(wanted);
        return true;
    }

    private void stopLastNode() {
        String node = nodeName(--running);
        stops.add(new Stop(Instant.now(), node, cluster.shardCopiesOn(node)));
        cluster.stopNode(node);
        ready.clear(running);
    }

    /** Writes only changes, since every write makes other clients' resource versions stale. */
    private void report(Spec observed) {
        Map<String, Object> status = status(observed, running, ready.cardinality());
        if (!status.equals(reported)) {
            kubernetes.mergePatch(path + "/status", Map.of("status", status));
            reported = status;
        }
    }

    private Map<String, Object> status(Spec observed, int replicas, int readyReplicas) {
        String revision = name + "-1";
        return Map.of(
                "observedGeneration", observed.generation(),
                "replicas", replicas,
                "currentReplicas", replicas,
                "updatedReplicas", replicas,
                "readyReplicas", readyReplicas,
                "availableReplicas", readyReplicas,
                "currentRevision", revision,
                "updateRevision", revision);
    }

    private String nodeName(int ordinal) {
        return name + "-" + ordinal;
    }
}
