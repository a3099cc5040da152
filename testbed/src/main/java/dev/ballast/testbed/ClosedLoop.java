package dev.ballast.testbed;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Every real part of the loop: the job jar on a session cluster, Kafka, an API server with the shipped RBAC, and
 * Elasticsearch nodes that follow a StatefulSet of two. A data node has one write thread and a short queue, so a
 * small machine can overload it.
 */
public final class ClosedLoop implements AutoCloseable {
    public static final String NAMESPACE = "search";
    public static final String STATEFUL_SET = "logs-data";
    public static final String INDEX = "logs";
    public static final Duration GATE = Duration.ofSeconds(20);
    public static final Map<String, String> MASTER = Map.of("node.roles", "master");
    public static final Map<String, String> SMALL_DATA_NODE =
            Map.of("node.roles", "data", "thread_pool.write.size", "1", "thread_pool.write.queue_size", "10");

    /** Test nodes have a 512 MB heap, and share one machine's disk and cores. */
    public static final String TEST_NODE_SETTINGS = "memory: {node_base: 64mb}, max_disk: 1, max_cpu: 1";

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final SearchCluster search;
    private final KafkaBroker kafka;
    private final KubeApiServer kubernetes;
    private final StatefulSetKubelet kubelet;
    private final FlinkSessionCluster flink;
    private final Path config;

    /** With {@code places}, Ballast fills new nodes and empties old ones, and else the cluster does. */
    public ClosedLoop(boolean places) {
        try {
            Workspace workspace = keep(new Workspace("loop"));
            search = keep(SearchCluster.of(Distribution.ELASTICSEARCH_8));
            search.launchNode("master", MASTER);
            kubernetes = keep(KubeApiServer.start());
            kubernetes.kubectl("create", "namespace", NAMESPACE);
            kubernetes.apply(Checkout.file("conf/rbac/statefulset.yaml"));
            kubernetes.apply(StatefulSetKubelet.manifest(STATEFUL_SET, NAMESPACE, 2));
            kubelet = keep(StatefulSetKubelet.start(kubernetes, NAMESPACE, STATEFUL_SET, search, SMALL_DATA_NODE));
            kafka = keep(KafkaBroker.start());
            flink = keep(FlinkSessionCluster.start(3, Map.of()));
            kubelet.awaitReady(2);
            search.request("PUT", "/" + INDEX, "{\"settings\":{\"number_of_shards\":6,\"number_of_replicas\":0}}");
            config = Disk.write(workspace.resolve("ballast.yaml"), configuration(places));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private String configuration(boolean places) {
        return String.format(
                """
                kafka: {bootstrap_servers: "%s"}
                journal: {url: "%s"}
                targets:
                  logs: {type: elasticsearch, url: "%2$s", policy: ingest-load, %s, min_nodes: 2,
                    max_nodes: 3, gate: %ss, %s,
                    kubernetes: {kind: StatefulSet, namespace: %s, name: %s, kubeconfig: "%s"}}
                """,
                kafka.bootstrap(),
                search.url(),
                places ? "act: [grow, shrink, place], placement: {smoothing: 20s}" : "act: [grow, shrink]",
                GATE.toSeconds(),
                TEST_NODE_SETTINGS,
                NAMESPACE,
                STATEFUL_SET,
                kubernetes.kubeconfigFor(NAMESPACE, "ballast"));
    }

    /** Submits one of the jar's jobs, and returns its id. */
    public String submit(String job) {
        return flink.run(Checkout.jobJar(), job, "--config", config.toString());
    }

    public BulkLoad overload() {
        return BulkLoad.start(search, new BulkLoad.Plan(INDEX, 8, 500, Duration.ZERO, Duration.ofMinutes(3)));
    }

    public List<JsonNode> journal() {
        return kafka.read("ballast-journal").stream().map(Http.JSON::readTree).toList();
    }

    /** Waits until the tier's latest decision has this reason. */
    public void awaitReason(String reason) {
        Wait.until(
                () -> {
                    // Each look starts a consumer, which must not load the machine under measurement.
                    Wait.sleep(Duration.ofSeconds(1));
                    return journal().stream()
                            .filter(entry -> entry.has("reason")
                                    && entry.path("target").asString().equals("logs"))
                            .reduce((earlier, later) -> later)
                            .filter(latest -> latest.path("reason").asString().equals(reason))
                            .isPresent();
                },
                () -> "the reason " + reason + " in " + journal());
    }

    public SearchCluster search() {
        return search;
    }

    public KafkaBroker kafka() {
        return kafka;
    }

    public KubeApiServer kubernetes() {
        return kubernetes;
    }

    public StatefulSetKubelet kubelet() {
        return kubelet;
    }

    public FlinkSessionCluster flink() {
        return flink;
    }

    public Path config() {
        return config;
    }

    private <T extends AutoCloseable> T keep(T part) {
        started.push(part);
        return part;
    }

    @Override
    public void close() {
        while (!started.isEmpty()) {
            Unchecked.run(started.pop()::close);
        }
    }
}
