package dev.ballast.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.RebalanceSwitch;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.sinks.act.Declined;
import dev.ballast.sinks.act.Handover;
import dev.ballast.sinks.act.Reroutes;
import dev.ballast.sinks.act.ShardActuator;
import dev.ballast.state.Size;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.ShardWork;
import dev.ballast.state.placement.EarlyIndex;
import dev.ballast.state.placement.Transfer;
import dev.ballast.state.sample.ShardStatus;
import dev.ballast.testbed.SearchCluster;
import java.net.URI;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** What the shard actuator must do and refuse on any real cluster. It leaves a snapshot running. */
final class ShardGuards {
    private static final long BEGINS = 4_102_444_800_000L;

    private final SearchCluster cluster;
    private final Endpoint endpoint;

    ShardGuards(SearchCluster cluster) {
        this.cluster = cluster;
        endpoint = new Endpoint(List.of(URI.create(cluster.url())), null, null, null, null);
    }

    /** The cluster must be green, with shard 0 of the index on the first node, and barred from the second. */
    void check(String index, String from, String barred) {
        Transfer move = new Transfer(index, 0, from, barred, 1, 0);
        assertDeclined(reroute(move), "no longer left to Ballast");
        apply(Action.Kind.TAKE_OVER, null);

        assertDeclined(reroute(move), "The cluster refused " + index + "[0]");
        assertDeclined(reroute(new Transfer("deleted", 0, from, barred, 1, 0)), "deleted");
        set("cluster.routing.allocation.enable", "\"none\"");
        assertDeclined(reroute(move), "allocation is restricted");
        set("cluster.routing.allocation.enable", "null");
        beginASlowSnapshot(index);
        assertDeclined(reroute(move), "A snapshot of one of the shards has begun");
        createsOnlyWhatATemplateCovers(index);

        try (SearchClient client = new SearchClient(endpoint)) {
            new Reroutes(client).requirePermission();
            new Handover(client).release(new RebalanceSwitch(ClusterSettings.read(client)));
            assertThat(new RebalanceSwitch(ClusterSettings.read(client)).balancer())
                    .isEqualTo(ShardStatus.Balancer.RELEASED);
            assertThat(ClusterSettings.read(client).text(RebalanceSwitch.SETTING, ""))
                    .isEqualToIgnoringCase("all");
        }
    }

    private void beginASlowSnapshot(String index) {
        IntStream.range(0, 8).forEach(id -> cluster.request("PUT", "/" + index + "/_doc/" + id, "{\"count\":1}"));
        cluster.request(
                "PUT",
                "/_snapshot/slow?verify=false",
                "{\"type\":\"fs\",\"settings\":{\"location\":\"slow\",\"max_snapshot_bytes_per_sec\":\"20b\"}}");
        cluster.request("PUT", "/_snapshot/slow/one", "{\"indices\":\"" + index + "\",\"include_global_state\":false}");
    }

    private void createsOnlyWhatATemplateCovers(String like) {
        String name = "daily+x-2100.01.01";
        ShardWork early = new ShardWork(List.of(), 0, new EarlyIndex(name, like, BEGINS));
        assertDeclined(() -> apply(Action.Kind.CREATE, early), "No index template matches");
        cluster.request(
                "PUT",
                "/_index_template/daily",
                "{\"index_patterns\":[\"daily*\"],\"template\":{\"settings\":{\"number_of_shards\":2,\"number_of_replicas\":0}}}");

        apply(Action.Kind.CREATE, early);

        JsonNode settings =
                cluster.request("GET", "/daily*/_settings", null).path(name).at("/settings/index");
        assertThat(settings.path("number_of_shards").asInt()).isEqualTo(2);
        boolean hasIlm = cluster.request("GET", "/_cluster/settings?include_defaults=true", null)
                .at("/defaults/indices/lifecycle")
                .isObject();
        assertThat(settings.at("/lifecycle/origination_date").asLong(0)).isEqualTo(hasIlm ? BEGINS : 0);
    }

    private Runnable reroute(Transfer move) {
        return () -> apply(Action.Kind.REROUTE, new ShardWork(List.of(move), 0, null));
    }

    private void apply(Action.Kind kind, ShardWork work) {
        Size size = new Size(1, 0);
        try (ShardActuator actuator = new ShardActuator(endpoint)) {
            actuator.apply(new Action("logs/shards", 0, kind, size, size, List.of(), null, null, work), () -> {});
        }
    }

    private void set(String name, String json) {
        cluster.request("PUT", "/_cluster/settings", "{\"persistent\":{\"" + name + "\":" + json + "}}");
    }

    private static void assertDeclined(Runnable action, String why) {
        assertThatThrownBy(action::run).isInstanceOf(Declined.class).hasMessageContaining(why);
    }
}
