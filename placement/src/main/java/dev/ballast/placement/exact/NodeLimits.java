package dev.ballast.placement.exact;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.rules.Rules;
import dev.ballast.placement.rules.ShardLimit;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;

/**
 * What the rules on counts and disk imply for the end of a plan. Every legal plan passes them, which a proof needs.
 * A node that starts beyond a limit may stay there.
 */
record NodeLimits(Rules rules, Choices choices, Program program) {
    /** Sizes are rounded down to this share of a node's disk, which can only loosen a limit. */
    private static final double GRAIN = 1e-7;

    void constrain(int node, int maxMoves) {
        counts(node);
        indices(node);
        watermarks(node, maxMoves);
    }

    private void counts(int node) {
        int now = rules.layout().count(node);
        int most = Math.min(rules.band().most(node), rules.shardLimit().ofCluster());
        program.between(Math.min(now, rules.band().fewest(node)), choices.on(node, copy -> 1), Math.max(now, most));
    }

    private void indices(int node) {
        Layout layout = rules.layout();
        Set<Integer> done = new HashSet<>();
        for (int variable : choices.into(node)) {
            int arriving = choices.move(variable).copy();
            int index = layout.shards().indexOf(arriving);
            int limit = rules.shardLimit().ofIndex(arriving);
            if (limit != ShardLimit.NONE && done.add(index)) {
                Sum alike = choices.on(node, copy -> layout.shards().indexOf(copy) == index ? 1 : 0);
                program.atMost(alike, Math.max(limit, alike.constant()));
            }
        }
    }

    /** The last copy to arrive finds the node under its low watermark, and leaves it under its high one. */
    private void watermarks(int node, int maxMoves) {
        Layout layout = rules.layout();
        double most = layout.usedBytes(node)
                + choices.into(node).stream()
                        .map(variable ->
                                layout.weight(Load.DISK, choices.move(variable).copy()))
                        .sorted(Comparator.reverseOrder())
                        .limit(maxMoves)
                        .mapToDouble(bytes -> bytes)
                        .sum();
        if (most <= Math.min(rules.disk().lowBytes(node), rules.disk().highBytes(node))) {
            return;
        }
        int noneArrives = program.binary();
        Sum oneCase = new Sum().plus(noneArrives, 1);
        Sum end = usedAbove(node, rules.disk().highBytes(node), noneArrives);
        Sum beforeLast = usedAbove(node, rules.disk().lowBytes(node), noneArrives);
        for (int variable : choices.into(node)) {
            int last = program.binary();
            program.atMost(new Sum().plus(last, 1).plus(variable, -1), 0);
            program.atMost(new Sum().plus(noneArrives, 1).plus(variable, 1), 1);
            oneCase.plus(last, 1);
            beforeLast.plus(
                    last,
                    -grains(
                            node,
                            layout.weight(Load.DISK, choices.move(variable).copy())));
        }
        program.between(1, oneCase, 1);
        program.atMost(end, 0);
        program.atMost(beforeLast, 0);
    }

    /** By how much the node ends above a mark; at most 0 if no copy arrives. */
    private Sum usedAbove(int node, double mark, int noneArrives) {
        Layout layout = rules.layout();
        double unlisted = layout.usedBytes(node) - layout.load(Load.DISK, node);
        Sum above = choices.on(node, copy -> grains(node, layout.weight(Load.DISK, copy)))
                .plus(grains(node, unlisted - mark));
        return above.plus(noneArrives, -Math.max(0, above.constant()));
    }

    private long grains(int node, double bytes) {
        return (long)
                Math.floor(bytes / GRAIN / (double) rules.layout().node(node).diskBytes());
    }
}
