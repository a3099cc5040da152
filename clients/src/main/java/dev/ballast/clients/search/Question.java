package dev.ballast.clients.search;

import java.util.List;

/** The calls behind {@link ClusterFacts}, each with the parts of its reply that are used. */
public enum Question {
    CLUSTER_SETTINGS("/_cluster/settings?flat_settings=true&include_defaults=true"),
    NODES(
            "/_nodes/os?timeout=10s",
            "nodes.*.name",
            "nodes.*.version",
            "nodes.*.roles",
            "nodes.*.attributes",
            "nodes.*.ip",
            "nodes.*.host",
            "nodes.*.os.allocated_processors"),
    DISKS("/_nodes/stats/fs?timeout=10s", "nodes.*.timestamp", "nodes.*.fs.total"),
    SHUTDOWNS("/_nodes/shutdown", "nodes.node_id"),
    INDEX_SETTINGS("/_all/_settings/" + String.join(",", AllocationSettings.OF_AN_INDEX)
            + "?flat_settings=true&expand_wildcards=all"),
    ALIASES("/_all/_alias?expand_wildcards=all"),
    /** OpenSearch hides no data stream, and does not take {@code expand_wildcards} here. */
    DATA_STREAMS("/_data_stream", "data_streams.indices.index_name"),
    DATA_STREAMS_WITH_HIDDEN(
            "/_data_stream?expand_wildcards=all",
            "data_streams.indices.index_name",
            "data_streams.failure_store.indices.index_name"),
    ILM(
            "/*/_ilm/explain?only_managed=true&expand_wildcards=all",
            "indices.*.policy",
            "indices.*.phase",
            "indices.*.action",
            "indices.*.lifecycle_date_millis"),
    ILM_POLICIES("/_ilm/policy", "*.policy.phases.delete.min_age"),
    ISM(
            "/_plugins/_ism/explain?show_policy=true&size=" + IsmWork.MOST_LISTED,
            "*.policy_id",
            "*.policy_completed",
            "*.state",
            "*.action.name",
            "*.transition_to",
            "*.rolled_over_index_name",
            "*.policy.states"),
    /** The snapshot status API would ask every node, and needs a privilege of its own. */
    SNAPSHOTS(
            "/_cluster/state/customs",
            "snapshots.snapshots.shards.index",
            "snapshots.snapshots.shards.shard",
            "snapshots.snapshots.shards.state");

    private final String call;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    private final List<String> parts;

    Question(String call, String... parts) {
        this.call = call;
        this.parts = List.of(parts);
    }

    /** In the spelling of {@code filter_path}; none means all. */
    public List<String> parts() {
        return parts;
    }

    String path() {
        return parts.isEmpty()
                ? call
                : call + (call.contains("?") ? "&" : "?") + "filter_path=" + String.join(",", parts);
    }
}
