package dev.ballast.clients.search;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Picks the settings that bear on allocation, under flat names and with lists joined by commas. */
final class AllocationSettings {
    static final String CREATED = "index.creation_date";
    static final String CLOSED = "index.verified_before_close";
    static final String ILM_POLICY = "index.lifecycle.name";
    static final List<String> ROLLOVER_ALIAS = List.of(
            "index.lifecycle.rollover_alias",
            "index.plugins.index_state_management.rollover_alias",
            "index.opendistro.index_state_management.rollover_alias");
    static final List<String> OF_AN_INDEX = List.of(
            "index.routing.*",
            "index.auto_expand_replicas",
            "index.number_of_shards",
            "index.number_of_replicas",
            "index.*.rollover_alias",
            CREATED,
            CLOSED,
            ILM_POLICY);

    private static final Pattern INDEX =
            Pattern.compile(String.join("|", OF_AN_INDEX).replace(".", "\\.").replace("*", ".*"));
    private static final Pattern CLUSTER = Pattern.compile("cluster\\.(routing\\.|metadata\\.ballast).*");

    private static final String ALLOCATION = "cluster.routing.allocation.";
    private static final String WATERMARK = ALLOCATION + "disk.watermark.";
    private static final String HEADROOM = ".max_headroom";
    private static final String NO_HEADROOM = "-1";

    /** These have no default, so one that is listed among the defaults comes from the node's settings file. */
    private static final Pattern NO_DEFAULT =
            Pattern.compile(Pattern.quote(ALLOCATION) + "(require|include|exclude|awareness\\.force)\\..*");

    private static final Map<String, String> STOCK = Map.ofEntries(
            entry("cluster.routing.rebalance.enable", "all"),
            entry(ALLOCATION + "enable", "all"),
            entry(ALLOCATION + "awareness.attributes", ""),
            entry(ALLOCATION + "same_shard.host", "false"),
            entry(ALLOCATION + "total_shards_per_node", "-1"),
            entry(ALLOCATION + "total_primary_shards_per_node", "-1"),
            entry(ALLOCATION + "cluster_concurrent_rebalance", "2"),
            entry(ALLOCATION + "node_concurrent_recoveries", "2"),
            entry(ALLOCATION + "node_concurrent_incoming_recoveries", "2"),
            entry(ALLOCATION + "node_concurrent_outgoing_recoveries", "2"),
            entry(ALLOCATION + "disk.threshold_enabled", "true"));

    private static final List<Watermark> STOCK_WATERMARKS = List.of(
            new Watermark(WATERMARK + "low", "85%", "200gb"),
            new Watermark(WATERMARK + "high", "90%", "150gb"),
            new Watermark(WATERMARK + "flood_stage", "95%", "100gb"));

    private record Watermark(String name, String level, String headroom) {}

    private AllocationSettings() {}

    /** What was set, through the API or in the settings file. The cluster lists the latter among its defaults. */
    static Map<String, String> ofCluster(ClusterSettings cluster) {
        Map<String, String> defaults = flat(cluster.defaults(), CLUSTER);
        Map<String, String> settings = new TreeMap<>();
        defaults.forEach((name, value) -> {
            String stock = NO_DEFAULT.matcher(name).matches() ? "" : STOCK.getOrDefault(name, value);
            if (!stock.equalsIgnoreCase(value)) {
                settings.put(name, value);
            }
        });
        STOCK_WATERMARKS.forEach(stock -> keepWatermark(stock, defaults, settings));
        settings.putAll(flat(cluster.persistent(), CLUSTER));
        settings.putAll(flat(cluster.transients(), CLUSTER));
        return settings;
    }

    /**
     * An absent watermark stands for the stock level with the stock headroom, and one that is given has no headroom
     * unless that is given too. So a version without headroom has even its stock level spelled out.
     */
    private static void keepWatermark(Watermark stock, Map<String, String> defaults, Map<String, String> settings) {
        String level = defaults.get(stock.name);
        String headroom = defaults.getOrDefault(stock.name + HEADROOM, NO_HEADROOM);
        if (headroom.equalsIgnoreCase(stock.headroom) && (level == null || level.equals(stock.level))) {
            return;
        }
        if (level != null) {
            settings.put(stock.name, level);
        }
        if (!headroom.equals(NO_HEADROOM)) {
            settings.put(stock.name + HEADROOM, headroom);
        }
    }

    static Map<String, String> ofIndex(JsonNode settings) {
        return flat(settings, INDEX);
    }

    private static Map<String, String> flat(JsonNode settings, Pattern wanted) {
        Map<String, String> flat = ClusterSettings.flat(settings);
        flat.keySet().removeIf(wanted.asMatchPredicate().negate());
        return flat;
    }
}
