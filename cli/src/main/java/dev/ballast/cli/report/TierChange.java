package dev.ballast.cli.report;

import dev.ballast.placement.plan.NodeLoad;
import dev.ballast.placement.plan.TierBalance;
import dev.ballast.state.Words;
import dev.ballast.state.placement.TierPlan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One tier before and after a plan, as tables whose first row is the heading.
 *
 * @param standInDisk the size given to every disk, if the real ones are unknown
 */
record TierChange(
        TierPlan plan,
        TierBalance before,
        TierBalance after,
        @Nullable Long standInDisk) {
    record Node(NodeLoad before, NodeLoad after) {}

    /** A kind of load, with each node's over the tier's mean. */
    record Measure(String name, ToDoubleFunction<NodeLoad> ratio) {}

    static String peak(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }

    String title() {
        return "Tier " + plan.name() + ", " + Words.count(before.nodes().size(), "node");
    }

    private boolean hasHeat() {
        return before.meanHeat() > 0;
    }

    /** Heat first, where there is any. */
    List<Measure> measures() {
        Measure disk = new Measure("Disk", node -> ratio(node.diskUse(), before.meanDiskUse()));
        return hasHeat() ? List.of(new Measure("Heat", this::heat), disk) : List.of(disk);
    }

    private double heat(NodeLoad node) {
        return ratio(node.heat(), before.meanHeat());
    }

    private static double ratio(double value, double mean) {
        return mean == 0 ? 1 : value / mean;
    }

    /** The most loaded before the plan come first. */
    List<Node> nodes(Measure measure) {
        return IntStream.range(0, before.nodes().size())
                .mapToObj(i -> new Node(before.nodes().get(i), after.nodes().get(i)))
                .sorted(Comparator.comparingDouble(node -> -measure.ratio.applyAsDouble(node.before)))
                .toList();
    }

    List<List<String>> peakTable() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("", "before", "after"));
        if (hasHeat()) {
            rows.add(List.of(
                    "heat peak",
                    peak(plan.before().heatPeak()),
                    peak(plan.after().heatPeak())));
        }
        rows.add(List.of(
                "disk peak", peak(plan.before().diskPeak()), peak(plan.after().diskPeak())));
        return rows;
    }

    List<List<String>> nodeTable() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(hasHeat() ? List.of("node", "heat", "disk", "copies") : List.of("node", "disk", "copies"));
        List<Function<NodeLoad, String>> figures = new ArrayList<>();
        if (hasHeat()) {
            figures.add(node -> String.format(Locale.ROOT, "%.2f", heat(node)));
        }
        figures.add(node ->
                standInDisk == null ? Words.percent(node.diskUse()) : Words.bytes(node.diskUse() * standInDisk));
        figures.add(node -> Integer.toString(node.count()));
        for (Node node : nodes(measures().get(0))) {
            rows.add(Stream.concat(
                            Stream.of(node.before.name()),
                            figures.stream()
                                    .map(figure -> figure.apply(node.before) + " -> " + figure.apply(node.after)))
                    .toList());
        }
        return rows;
    }

    /** The bound, and then each obstacle with its remedy. */
    List<String> findings() {
        List<String> findings = new ArrayList<>();
        if (hasHeat()) {
            findings.add("Bound: no plan within the allowed moves has a heat peak under " + peak(plan.heatBound()) + "."
                    + (plan.optimal() ? " This plan is proven the best of its length." : ""));
        }
        plan.obstacles().forEach(obstacle -> findings.add("Obstacle: " + obstacle.why() + " " + obstacle.remedy()));
        return findings;
    }
}
