package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Settings;

/** {@code total_shards_per_node}, of the cluster and of the index. */
public final class ShardLimit implements Rule {
    public static final int NONE = Integer.MAX_VALUE;

    private static final String KEY = "total_shards_per_node";

    private final Layout layout;
    private final int ofCluster;
    private final int[] ofIndices;

    ShardLimit(Layout layout) {
        this.layout = layout;
        ofCluster = limit(layout.settings());
        ofIndices = layout.shards().indices().stream()
                .mapToInt(index -> limit(Settings.ofIndex(index.settings())))
                .toArray();
    }

    @Override
    public boolean allows(int copy, int to) {
        return layout.count(to) < ofCluster && (ofIndex(copy) == NONE || alike(copy, to) < ofIndex(copy));
    }

    @Override
    public String refusal(int copy, int to) {
        String node = layout.node(to).name();
        return layout.count(to) >= ofCluster
                ? node + " holds " + layout.count(to) + " copies, and the cluster's " + KEY + " is " + ofCluster
                : node + " holds " + alike(copy, to) + " of this index's copies, and its " + KEY + " is "
                        + ofIndex(copy);
    }

    public int ofCluster() {
        return ofCluster;
    }

    /** The limit of this copy's index. */
    public int ofIndex(int copy) {
        return ofIndices[layout.shards().indexOf(copy)];
    }

    private int alike(int copy, int node) {
        int index = layout.shards().indexOf(copy);
        int alike = 0;
        for (int i = 0; i < layout.count(node); i++) {
            alike += layout.shards().indexOf(layout.copyAt(node, i)) == index ? 1 : 0;
        }
        return alike;
    }

    private static int limit(Settings settings) {
        return settings.parsed(KEY, Integer::parseInt)
                .filter(limit -> limit > 0)
                .orElse(NONE);
    }
}
