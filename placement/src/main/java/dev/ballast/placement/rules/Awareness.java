package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.state.placement.DataNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** For one awareness attribute: a target must have it, and a value holds at most ceil(copies / values) of a shard. */
public final class Awareness implements Rule {

    private final Layout layout;
    private final String attribute;
    private final int[] zones;
    private final int present;
    private final int values;

    Awareness(Layout layout, String attribute) {
        this.layout = layout;
        this.attribute = attribute;
        zones = new int[layout.nodeCount()];
        Map<String, Integer> numbers = new HashMap<>();
        for (int node = 0; node < zones.length; node++) {
            String value = layout.node(node).attributes().get(attribute);
            zones[node] = value == null ? Layout.NOWHERE : numbers.computeIfAbsent(value, key -> numbers.size());
        }
        Set<String> all = new HashSet<>(numbers.keySet());
        all.addAll(layout.settings().list("awareness.force." + attribute + ".values"));
        present = numbers.size();
        values = Math.max(1, all.size());
    }

    @Override
    public boolean allows(int copy, int to) {
        return zones[to] != Layout.NOWHERE && othersIn(zones[to], copy) < limit(copy);
    }

    @Override
    public String refusal(int copy, int to) {
        DataNode target = layout.node(to);
        if (zones[to] == Layout.NOWHERE) {
            return target.name() + " lacks the awareness attribute " + attribute;
        }
        return attribute + " " + target.attributes().get(attribute) + " already holds " + othersIn(zones[to], copy)
                + " of this shard's copies, and awareness allows " + limit(copy);
    }

    public String attribute() {
        return attribute;
    }

    /** The number of a node's value, or {@link Layout#NOWHERE}. */
    public int zone(int node) {
        return zones[node];
    }

    /** The most copies of this copy's shard that nodes with one value may hold. */
    public int limit(int copy) {
        return (layout.shards().siblings(copy).length + values - 1) / values;
    }

    /** Whether every zone holds all of this copy's shard that it may, so that none of its copies can change zone. */
    public boolean confines(int copy) {
        int[] siblings = layout.shards().siblings(copy);
        return siblings.length == present * limit(copy)
                && Arrays.stream(siblings).allMatch(sibling -> allows(sibling, layout.nodeOf(sibling)));
    }

    private int othersIn(int zone, int copy) {
        int others = 0;
        for (int sibling : layout.shards().siblings(copy)) {
            others += sibling != copy && zones[layout.nodeOf(sibling)] == zone ? 1 : 0;
        }
        return others;
    }
}
