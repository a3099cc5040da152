package dev.ballast.bench.placement;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** The benchmark's own account of where copies are, as one tier. It shares no arithmetic with the planner. */
final class Layout {
    private final Map<String, Holder> holders = new LinkedHashMap<>();
    private final double meanHeat;
    private final double meanDisk;
    private int moves;
    private long movedBytes;

    /** A node and what it holds. */
    static final class Holder {
        final DataNode node;
        final List<Copy> copies = new ArrayList<>();
        double heat;
        long bytes;

        private Holder(DataNode node) {
            this.node = node;
        }

        double heatPerCore() {
            return heat / node.cores();
        }

        Relocation send(Copy copy, Holder target) {
            return new Relocation(copy.index(), copy.shard(), node.name(), target.node.name());
        }

        List<Copy> movable() {
            return copies.stream()
                    .filter(copy -> !copy.pinned() && copy.hold() == null)
                    .toList();
        }

        double diskShare() {
            return (double) bytes / node.diskBytes();
        }

        private void add(Copy copy) {
            copies.add(copy);
            heat += copy.heat();
            bytes += copy.bytes();
        }

        private Copy remove(String index, int shard) {
            Copy copy = copies.stream()
                    .filter(held -> held.shard() == shard && held.index().equals(index))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(node.name() + " lacks " + index + "[" + shard + "]"));
            copies.remove(copy);
            heat -= copy.heat();
            bytes -= copy.bytes();
            return copy;
        }
    }

    Layout(Snapshot snapshot) {
        snapshot.nodes().forEach(node -> holders.put(node.name(), new Holder(node)));
        snapshot.shards().forEach(copy -> holder(copy.node()).add(copy));
        meanHeat = sum(holder -> holder.heat) / sum(holder -> holder.node.cores());
        meanDisk = sum(holder -> holder.bytes) / sum(holder -> holder.node.diskBytes());
    }

    Holder holder(String node) {
        return Objects.requireNonNull(holders.get(node), node);
    }

    List<Holder> holders() {
        return List.copyOf(holders.values());
    }

    void apply(Relocation move) {
        Copy copy = holder(move.from()).remove(move.index(), move.shard());
        holder(move.to()).add(copy);
        moves++;
        movedBytes += copy.bytes();
    }

    int moves() {
        return moves;
    }

    long movedBytes() {
        return movedBytes;
    }

    double heatPeak() {
        return peak(Holder::heatPerCore, meanHeat);
    }

    double diskPeak() {
        return peak(Holder::diskShare, meanDisk);
    }

    /**
     * No plan of this many moves has a lower heat peak. Each move takes the hottest free copy off whichever node is then
     * hottest and makes it vanish, which is more than any real move can do.
     */
    double heatBound(int allowed) {
        Map<Holder, List<Double>> steps = new LinkedHashMap<>();
        holders.values().forEach(holder -> steps.put(holder, levelsWhileShedding(holder)));
        double stuck = steps.values().stream()
                .mapToDouble(levels -> levels.getLast())
                .max()
                .orElse(0);
        double reached = steps.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.reverseOrder())
                .skip(allowed)
                .findFirst()
                .orElse(0.0);
        return meanHeat == 0 ? 1 : Math.max(1, Math.max(stuck, reached) / meanHeat);
    }

    private static List<Double> levelsWhileShedding(Holder holder) {
        List<Double> levels = new ArrayList<>(List.of(holder.heatPerCore()));
        holder.movable().stream()
                .sorted(Comparator.comparingDouble(Copy::heat).reversed())
                .forEach(copy -> levels.add(levels.getLast() - copy.heat() / holder.node.cores()));
        return levels;
    }

    private double peak(ToDoubleFunction<Holder> level, double mean) {
        return mean == 0
                ? 1
                : holders.values().stream().mapToDouble(level).max().orElseThrow() / mean;
    }

    private double sum(ToDoubleFunction<Holder> figure) {
        return holders.values().stream().mapToDouble(figure).sum();
    }
}
