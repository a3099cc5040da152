package dev.ballast.placement.exact;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.DataNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Keeps the copies of a shard apart: a group of nodes, be it one node, a host or a zone, takes a copy only while it
 * holds fewer than its limit.
 *
 * @param group by node; a node that is in none takes no copy
 * @param limit by copy
 * @param roomy whether a copy may move within its own group
 */
record Spread(Layout layout, IntUnaryOperator group, IntUnaryOperator limit, boolean roomy) {
    static List<Spread> of(Rules rules) {
        Layout layout = rules.layout();
        List<Spread> all = new ArrayList<>(List.of(new Spread(layout, node -> node, copy -> 1, false)));
        if (layout.settings().flag("same_shard.host", false)) {
            all.add(sharing(layout, node -> Objects.requireNonNullElse(node.ip(), node)));
            all.add(sharing(layout, node -> Objects.requireNonNullElse(node.host(), node)));
        }
        rules.awareness().forEach(rule -> all.add(new Spread(layout, rule::zone, rule::limit, true)));
        return all;
    }

    /** Whether some order of moves could take the copy there. Where every group is full, none can go first. */
    boolean canReach(int copy, int to, Tier tier) {
        int target = group.applyAsInt(to);
        if (target == Layout.NOWHERE) {
            return false;
        }
        return target == groupOf(copy)
                ? roomy
                : tier.nodes()
                        .map(group)
                        .anyMatch(other -> other != Layout.NOWHERE && held(copy, other) < limit.applyAsInt(copy));
    }

    /** Limits the shard that this copy belongs to. */
    void constrain(int copy, Tier tier, Choices choices, Program program) {
        int[] siblings = layout.shards().siblings(copy);
        tier.nodes().map(group).distinct().forEach(target -> {
            Sum there = new Sum();
            IntStream.of(siblings)
                    .forEach(sibling -> choices.ends(sibling, node -> group.applyAsInt(node) == target, there, 1));
            program.atMost(there, Math.max(limit.applyAsInt(copy), held(copy, target)));
        });
        if (limit.applyAsInt(copy) == 1) {
            for (int one : siblings) {
                IntStream.of(siblings)
                        .filter(other -> groupOf(one) < groupOf(other))
                        .forEach(other -> forbidTrade(one, other, choices, program));
            }
        }
    }

    /** The end would be legal, but each copy would have to wait for the other to leave. */
    private void forbidTrade(int one, int other, Choices choices, Program program) {
        Sum crossings = choices.goes(one, node -> group.applyAsInt(node) == groupOf(other), new Sum(), 1);
        program.atMost(choices.goes(other, node -> group.applyAsInt(node) == groupOf(one), crossings, 1), 1);
    }

    private int groupOf(int copy) {
        return group.applyAsInt(layout.nodeOf(copy));
    }

    private long held(int copy, int inGroup) {
        return IntStream.of(layout.shards().siblings(copy))
                .filter(sibling -> groupOf(sibling) == inGroup)
                .count();
    }

    private static Spread sharing(Layout layout, Function<DataNode, Object> key) {
        Map<Object, Integer> numbers = new HashMap<>();
        int[] groups = layout.snapshot().nodes().stream()
                .map(key)
                .mapToInt(value -> numbers.computeIfAbsent(value, fresh -> numbers.size()))
                .toArray();
        return new Spread(layout, node -> groups[node], copy -> 1, false);
    }
}
