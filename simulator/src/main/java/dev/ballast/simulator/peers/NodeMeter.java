package dev.ballast.simulator.peers;

import dev.ballast.state.Size;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.Vitals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A tier's nodes, which request all their cores. A node is ready once it has run for a whole period. */
final class NodeMeter implements PodMeter {
    private List<Sample> latest = List.of();
    private Map<String, NodeSample> earlier = Map.of();

    /** Processor time is a counter, so only a period's last step matters. */
    @Override
    public void add(List<Sample> samples) {
        latest = samples;
    }

    @Override
    public Pods read() {
        Map<String, NodeSample> now = HashMap.newHashMap(latest.size());
        int measured = 0;
        int missing = 0;
        double cpu = 0;
        for (Sample sample : latest) {
            if (sample instanceof NodeSample node) {
                now.put(node.node(), node);
                NodeSample before = earlier.get(node.node());
                Vitals from = before == null ? null : before.vitals();
                Vitals to = node.vitals();
                if (to == null) {
                    missing++;
                } else if (before != null && from != null && from.cpuMs() <= to.cpuMs()) {
                    measured++;
                    cpu += (double) (to.cpuMs() - from.cpuMs()) / (node.time() - before.time()) / to.cores();
                }
            }
        }
        earlier = now;
        int replicas = cluster().nodes().size();
        return new Pods(replicas, measured, cpu, missing, Math.max(0, replicas - measured - missing));
    }

    @Override
    public Size size(int replicas) {
        return cluster().size().withNodes(replicas);
    }

    private ClusterSample cluster() {
        return (ClusterSample) latest.getFirst();
    }
}
