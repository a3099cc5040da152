package dev.ballast.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Replays moves on a snapshot and judges them. It shares no code with the model or the rules, and is slow and plain. */
public final class Referee {
    private static final String CLUSTER = "cluster.routing.allocation.";

    private final Snapshot snapshot;
    private final Map<String, DataNode> nodes = new HashMap<>();
    private final Map<String, Map<String, String>> indexSettings = new HashMap<>();
    private final Map<String, List<Copy>> held = new HashMap<>();

    public Referee(Snapshot snapshot) {
        this.snapshot = snapshot;
        for (DataNode node : snapshot.nodes()) {
            nodes.put(node.name(), node);
            held.put(node.name(), new ArrayList<>());
        }
        snapshot.indices().forEach(index -> indexSettings.put(index.name(), index.settings()));
        snapshot.shards().forEach(copy -> held.get(copy.node()).add(copy));
    }

    /** Fails at the first illegal move. */
    public static Referee after(Snapshot snapshot, List<Relocation> moves) {
        Referee referee = new Referee(snapshot);
        for (Relocation move : moves) {
            Copy copy = referee.on(move.from()).stream()
                    .filter(one -> one.index().equals(move.index()) && one.shard() == move.shard())
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(move + ": no such copy"));
            assertThat(referee.fault(copy, move.from(), move.to()))
                    .as("%s", move)
                    .isEmpty();
            referee.move(copy, move.from(), move.to());
        }
        return referee;
    }

    /** The lowest heat peak that so many moves can reach, by trying every legal sequence. */
    public double lowestHeatPeak(int moves) {
        double lowest = heatPeak();
        for (int i = 0; moves > 0 && i < snapshot.shards().size(); i++) {
            Copy copy = snapshot.shards().get(i);
            for (DataNode to : snapshot.nodes()) {
                if (on(copy.node()).contains(copy)
                        && fault(copy, copy.node(), to.name()).isEmpty()) {
                    move(copy, copy.node(), to.name());
                    lowest = Math.min(lowest, lowestHeatPeak(moves - 1));
                    move(copy, to.name(), copy.node());
                }
            }
        }
        return lowest;
    }

    /** The copies now on a node. Each still names the node that it started on. */
    public List<Copy> on(String node) {
        return held.get(node);
    }

    /** The cluster as it now is. */
    public Snapshot snapshot() {
        return snapshot.withShards(snapshot.nodes().stream()
                .flatMap(node -> on(node.name()).stream().map(copy -> copy.on(node.name())))
                .toList());
    }

    public double sum(String node, ToDoubleFunction<Copy> load) {
        double sum = 0;
        for (Copy copy : on(node)) {
            sum += load.applyAsDouble(copy);
        }
        return sum;
    }

    public double heatPeak() {
        return peak(Copy::heat, DataNode::cores);
    }

    public double diskPeak() {
        return peak(Copy::bytes, DataNode::diskBytes);
    }

    public double peak(ToDoubleFunction<Copy> load, ToDoubleFunction<DataNode> capacity) {
        double total = 0;
        double room = 0;
        double highest = 0;
        for (DataNode node : snapshot.nodes()) {
            total += sum(node.name(), load);
            if (node.stage() != DataNode.Stage.LEAVING) {
                room += capacity.applyAsDouble(node);
                highest = Math.max(highest, sum(node.name(), load) / capacity.applyAsDouble(node));
            }
        }
        return total == 0 ? 1 : Math.max(1, highest / (total / room));
    }

    private void move(Copy copy, String from, String to) {
        on(from).remove(copy);
        on(to).add(copy);
    }

    private Optional<String> fault(Copy copy, String from, String to) {
        DataNode target = nodes.get(to);
        boolean drains = nodes.get(from).stage() == DataNode.Stage.LEAVING;
        double used = sum(to, Copy::bytes);
        Map<String, String> own = indexSettings.getOrDefault(copy.index(), Map.of());
        long ofIndex = on(to).stream()
                .filter(other -> other.index().equals(copy.index()))
                .count();
        Map<String, BooleanSupplier> faults = new LinkedHashMap<>();
        faults.put("moves twice", () -> !from.equals(copy.node()));
        faults.put("held", () -> copy.hold() != null || to.equals(copy.cameFrom()));
        faults.put("pinned", () -> copy.pinned() && !drains && target.stage() != DataNode.Stage.FILLING);
        faults.put("to a leaving node", () -> target.stage() == DataNode.Stage.LEAVING);
        faults.put("same node", () -> on(to).stream().anyMatch(other -> sameShard(copy, other)));
        faults.put(
                "watermark", () -> used > 0.85 * target.diskBytes() || used + copy.bytes() > 0.9 * target.diskBytes());
        faults.put("filter", () -> to.equals(own.get("index.routing.allocation.exclude._name")));
        faults.put(
                "limit",
                () -> ofIndex
                        >= Long.parseLong(own.getOrDefault("index.routing.allocation.total_shards_per_node", "9999")));
        faults.put("band", () -> !drains && breaksBand(nodes.get(from), target));
        faults.put("zone", () -> crowdsZone(copy, target));
        return faults.keySet().stream()
                .filter(name -> faults.get(name).getAsBoolean())
                .findFirst();
    }

    private boolean breaksBand(DataNode from, DataNode to) {
        double least = evenCounts(from).min().orElseThrow();
        double most = evenCounts(to).max().orElseThrow();
        return on(from.name()).size() - 1 < Math.min(least * 0.75, Math.floor(least) - 1)
                || on(to.name()).size() + 1 > Math.max(most * 1.25, Math.ceil(most) + 1);
    }

    private DoubleStream evenCounts(DataNode node) {
        return Stream.<ToDoubleFunction<DataNode>>of(any -> 1, DataNode::cores, DataNode::diskBytes)
                .mapToDouble(size -> snapshot.shards().size()
                        * size.applyAsDouble(node)
                        / snapshot.nodes().stream()
                                .filter(other -> other.stage() != DataNode.Stage.LEAVING)
                                .mapToDouble(size)
                                .sum());
    }

    private boolean crowdsZone(Copy copy, DataNode target) {
        String attribute = snapshot.settings().get(CLUSTER + "awareness.attributes");
        if (attribute == null) {
            return false;
        }
        Map<String, Long> others = new HashMap<>();
        for (DataNode node : snapshot.nodes()) {
            long count = on(node.name()).stream()
                    .filter(other -> other != copy && sameShard(copy, other))
                    .count();
            others.merge(node.attributes().get(attribute), count, Long::sum);
        }
        double copies = 1 + others.values().stream().mapToLong(count -> count).sum();
        return others.get(target.attributes().get(attribute)) + 1 > Math.ceil(copies / others.size());
    }

    private static boolean sameShard(Copy one, Copy other) {
        return one.shard() == other.shard() && one.index().equals(other.index());
    }
}
