package dev.ballast.placement.plan;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Obstacle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says why a tier is short of its goal once a plan's moves are applied, and what would help. */
final class Obstacles {
    /** A goal of 1 asks for the best there is, and a peak this close to it needs no excuse. */
    private static final double AS_GOOD_AS_EVEN = 1.02;

    private final Rules rules;
    private final Layout layout;
    private final Tier tier;
    private final Goal goal;
    private final boolean outOfMoves;

    private Obstacles(Rules rules, Tier tier, Goal goal, int moves) {
        this.rules = rules;
        this.tier = tier;
        this.goal = goal;
        layout = rules.layout();
        outOfMoves = moves >= goal.maxMoves();
    }

    static List<Obstacle> of(Rules rules, Tier tier, Goal goal, int moves) {
        return new Obstacles(rules, tier, goal, moves).find();
    }

    private List<Obstacle> find() {
        List<PeakObstacles> peaks = Stream.of(Load.HEAT, Load.DISK)
                .filter(load -> tier.peak(load) > level(load))
                .map(load -> new PeakObstacles(rules, tier, load, level(load)))
                .toList();
        boolean overfull = tier.nodes().anyMatch(rules.disk()::overfull);
        boolean miscounted = tier.nodes().anyMatch(node -> rules.band().miss(node) > 0);
        boolean wanting = !peaks.isEmpty() || overfull || miscounted || tier.mustLeave() > 0;
        List<Obstacle> found = new ArrayList<>();
        if (wanting) {
            fullDisks(overfull).ifPresent(found::add);
        }
        boolean blocked = !found.isEmpty();
        for (PeakObstacles peak : peaks) {
            List<Obstacle> proven = peak.proven();
            found.addAll(proven.isEmpty() && !outOfMoves && !blocked ? List.of(peak.observed()) : proven);
        }
        if (!outOfMoves) {
            stuckDrain().ifPresent(obstacle -> found.add(0, obstacle));
        }
        if (wanting && outOfMoves) {
            found.add(new Obstacle(
                    "The plan uses all of the " + Words.count(goal.maxMoves(), "move") + " allowed.",
                    "Allow more moves, or plan again when these have ended.",
                    false));
        } else if (found.isEmpty() && miscounted) {
            found.add(miscount());
        }
        return found.stream().distinct().toList();
    }

    private double level(Load load) {
        return Math.max(AS_GOOD_AS_EVEN, tier.goodEnough(load, goal)) * (1 + 1e-9);
    }

    private Optional<Obstacle> stuckDrain() {
        int[] left = tier.leaving()
                .flatMap(node -> Arrays.stream(layout.copiesOn(node)))
                .sorted()
                .toArray();
        if (left.length == 0) {
            return Optional.empty();
        }
        int[] stuck = Arrays.stream(left)
                .filter(copy -> tier.nodes().noneMatch(node -> rules.allows(copy, node)))
                .limit(1)
                .toArray();
        int copy = stuck.length == 0 ? left[0] : stuck[0];
        int from = layout.nodeOf(copy);
        String why = layout.label(copy) + " is still on " + layout.node(from).name() + ", one of " + left.length
                + " left on leaving nodes";
        if (stuck.length == 0) {
            return Optional.of(new Obstacle(why + ".", "Plan again when these moves have ended.", false));
        }
        List<String> refusals = tier.nodes()
                .limit(3)
                .mapToObj(node -> rules.refusal(copy, node).orElseThrow())
                .distinct()
                .toList();
        boolean helps = layout.copy(copy).cameFrom() == null && Newcomer.couldTake(layout, from, IntStream.of(copy));
        return Optional.of(new Obstacle(
                why + ": " + (refusals.isEmpty() ? "no node stays in the tier" : String.join("; ", refusals)) + ".",
                helps ? "Keep the node, or add one like it." : "Lift that limit or wait for it to end, and plan again.",
                helps));
    }

    /** Either no node may take a copy, or one is over its high watermark and the moves ran out of places to go. */
    private Optional<Obstacle> fullDisks(boolean overfull) {
        boolean allFull = tier.nodes()
                .allMatch(node -> layout.usedBytes(node) > rules.disk().lowBytes(node));
        if (tier.size() == 0 || !(allFull || (overfull && !outOfMoves))) {
            return Optional.empty();
        }
        int fullest = PeakObstacles.highest(
                tier.nodes(), node -> layout.usedBytes(node) - rules.disk().highBytes(node));
        String use = layout.node(fullest).name() + " is "
                + Words.percent(layout.usedBytes(fullest) / Load.DISK.capacity(layout.node(fullest))) + " full";
        boolean helps = Newcomer.couldTake(
                layout, fullest, Arrays.stream(layout.copiesOn(fullest)).filter(this::hasNoRoomElsewhere));
        return Optional.of(new Obstacle(
                allFull
                        ? "Every node is over its low watermark, so none may take a copy; " + use + "."
                        : use + ", over its high watermark, and no move was found that brings it under.",
                helps ? "Add a node, enlarge the disks, or delete data." : "Enlarge the disk, or delete data.",
                helps));
    }

    /** A copy that has a legal target already is not waiting for a new node. */
    private boolean hasNoRoomElsewhere(int copy) {
        return rules.movable(copy)
                && layout.weight(Load.DISK, copy) > 0
                && tier.nodes().noneMatch(node -> rules.allows(copy, node));
    }

    private Obstacle miscount() {
        int node = PeakObstacles.highest(tier.nodes(), rules.band()::miss);
        return new Obstacle(
                rules.band().describe(node) + ", but no move was found that mends this and keeps the peaks.",
                "Check the filters and zones that apply to it.",
                false);
    }
}
