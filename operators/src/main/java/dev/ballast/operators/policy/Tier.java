package dev.ballast.operators.policy;

import static java.util.Objects.requireNonNull;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.Vitals;
import dev.ballast.state.signal.NodeSignals;
import dev.ballast.state.signal.PoolSignals;
import dev.ballast.state.signal.TierSignals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A tier at one tick: the nodes that report, those that do not, and the load that they add up to. */
public final class Tier {
    /** A queue counts as the threads that would clear it in this time. */
    private static final double QUEUE_CLEARING_MILLIS = 30_000;

    private final long time;
    private final TierSignals signals;
    private final ClusterSample cluster;
    private final List<NodeSignals> reporting = new ArrayList<>();
    private final List<String> absent = new ArrayList<>();
    private final Map<String, NodeSignals> known = new HashMap<>();
    private double busyThreads;
    private double queuedLoad;

    public Tier(long time, TierSignals signals, long staleMillis) {
        this.time = time;
        this.signals = signals;
        this.cluster = requireNonNull(signals.cluster(), "a tier needs a cluster sample");
        signals.nodes().forEach(node -> known.put(node.name(), node));
        for (String name : cluster.nodes()) {
            NodeSignals node = known.get(name);
            if (node == null || time - node.last().time() > staleMillis) {
                absent.add(name);
                continue;
            }
            reporting.add(node);
            for (PoolSignals pool : node.pools()) {
                busyThreads += pool.busy().mean();
                queuedLoad += queuedLoad(pool);
            }
        }
    }

    public long time() {
        return time;
    }

    public ClusterSample cluster() {
        return cluster;
    }

    public Size size() {
        return cluster.size();
    }

    /** The cores that the tier's writes need. */
    double ingestLoad() {
        return busyThreads + queuedLoad;
    }

    static double ingestLoad(NodeSignals node) {
        return node.pools().stream()
                .mapToDouble(pool -> pool.busy().mean() + queuedLoad(pool))
                .sum();
    }

    private static double queuedLoad(PoolSignals pool) {
        return pool.queue() * pool.taskMs().mean() / QUEUE_CLEARING_MILLIS;
    }

    /** The thread time that waits in the queues. */
    double queuedMillis() {
        return queuedLoad * QUEUE_CLEARING_MILLIS;
    }

    double busyThreads() {
        return busyThreads;
    }

    double queuedLoad() {
        return queuedLoad;
    }

    String loadClause() {
        return "ingest load is " + Words.number(ingestLoad()) + " (" + Words.number(busyThreads) + " busy threads, "
                + Words.number(queuedLoad) + " queued)";
    }

    TierSignals signals() {
        return signals;
    }

    double reportingShare() {
        return (double) reporting.size() / size().nodes();
    }

    List<NodeSignals> reporting() {
        return reporting;
    }

    /** Nodes that the tier should have and that have no fresh sample. */
    List<String> absent() {
        return absent;
    }

    /** Absent nodes that have never reported, and so are probably still starting. */
    List<String> pending() {
        return absent.stream().filter(name -> !known.containsKey(name)).toList();
    }

    /** Absent nodes that were last heard less than this long ago. */
    List<String> lostWithin(long millis) {
        return absent.stream()
                .filter(name -> {
                    NodeSignals node = known.get(name);
                    return node != null && time - node.last().time() < millis;
                })
                .toList();
    }

    /** The last that was heard of a node, however long ago. */
    public Optional<Vitals> vitals(String node) {
        return Optional.ofNullable(known.get(node)).map(heard -> heard.last().vitals());
    }

    List<Vitals> vitals() {
        return reporting.stream()
                .flatMap(node -> Stream.ofNullable(node.last().vitals()))
                .toList();
    }

    /** The node sets or pools that a Kubernetes resource spreads the tier over. */
    int groups() {
        ManagedBy resource = cluster.managedBy();
        return resource == null ? 1 : Math.max(1, resource.groups());
    }

    /** Nodes by zone, sorted by zone. A node of no known zone is in the zone "". */
    SortedMap<String, List<String>> byZone(List<String> nodes) {
        return nodes.stream().collect(Collectors.groupingBy(this::zone, TreeMap::new, Collectors.toList()));
    }

    boolean masterEligible(String node) {
        return vitals(node).map(Vitals::masterEligible).orElse(false);
    }

    String zone(String node) {
        return vitals(node).map(Vitals::zone).orElse("");
    }
}
