package dev.ballast.placement.model;

import dev.ballast.state.placement.DataTier;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Peaks;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Nodes that are balanced against each other. No move crosses from one tier to another, so its totals are fixed. */
public final class Tier {
    private final Layout layout;
    private final String name;
    private final @Nullable DataTier dataTier;
    private final int[] nodes;
    private final int[] leaving;
    private final double[] means = new double[Load.values().length];

    Tier(Layout layout, String name, @Nullable DataTier dataTier, List<Integer> members) {
        this.layout = layout;
        this.name = name;
        this.dataTier = dataTier;
        nodes = members.stream()
                .mapToInt(n -> n)
                .filter(n -> !layout.leaving(n))
                .toArray();
        leaving = members.stream().mapToInt(n -> n).filter(layout::leaving).toArray();
        for (Load load : Load.values()) {
            double total = members().mapToDouble(n -> layout.load(load, n)).sum();
            means[load.slot()] = nodes.length == 0 ? 0 : total / capacity(load);
        }
    }

    public String name() {
        return name;
    }

    /** Absent for frozen nodes, which are not sized. */
    public @Nullable DataTier dataTier() {
        return dataTier;
    }

    /** The nodes that stay. */
    public IntStream nodes() {
        return Arrays.stream(nodes);
    }

    /** The number of nodes that stay. */
    public int size() {
        return nodes.length;
    }

    /** The nodes to be emptied. Their load counts towards the means, and their capacity does not. */
    public IntStream leaving() {
        return Arrays.stream(leaving);
    }

    public IntStream members() {
        return IntStream.concat(nodes(), leaving());
    }

    public IntStream copies() {
        return members().flatMap(node -> Arrays.stream(layout.copiesOn(node)));
    }

    /** The number of copies that are still on leaving nodes. */
    public int mustLeave() {
        return leaving().map(layout::count).sum();
    }

    public double capacity(Load load) {
        return nodes().mapToDouble(node -> load.capacity(layout.node(node))).sum();
    }

    /** Load for each unit of capacity, were it even. */
    public double mean(Load load) {
        return means[load.slot()];
    }

    /** A node's load, were it even. */
    public double share(Load load, int node) {
        return mean(load) * load.capacity(layout.node(node));
    }

    /** A node's load over its share; 1 if the tier has none of this load. */
    public double ratio(Load load, int node) {
        return mean(load) == 0 ? 1 : layout.use(load, node) / mean(load);
    }

    /** The highest ratio of a node that stays, and never under 1. */
    public double peak(Load load) {
        double peak = 1;
        for (int node : nodes) {
            peak = Math.max(peak, ratio(load, node));
        }
        return peak;
    }

    /** The peak that meets a goal: its own, or a higher one if the tier is so idle that its floor allows that. */
    public double goodEnough(Load load, Goal goal) {
        double floor = load == Load.DISK ? goal.diskFloor() : goal.heatFloor();
        return Math.max(Math.max(1, goal.stopAt()), mean(load) == 0 ? 1 : floor / mean(load));
    }

    public Peaks peaks() {
        return new Peaks(peak(Load.HEAT), peak(Load.DISK));
    }
}
