package dev.ballast.e2e;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.webhook.Webhook;
import dev.ballast.sinks.act.Actuator;
import dev.ballast.sinks.act.Declined;
import dev.ballast.sinks.act.NodeSizes;
import dev.ballast.sinks.act.TierActuator;
import dev.ballast.state.Size;
import dev.ballast.state.decision.Action;
import dev.ballast.state.placement.DataTier;
import dev.ballast.testbed.BulkLoad;
import dev.ballast.testbed.ClosedLoop;
import dev.ballast.testbed.Distribution;
import dev.ballast.testbed.SearchCluster;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The actuator's own last look before it removes a node, whatever the controller believed. */
class DrainGuardsIT {
    private static final Size THREE = new Size(3, 0);
    private static final Size TWO = new Size(2, 0);

    /** Reaching the write is the failure, so the webhook's address is never called. */
    private static final Runnable NO_WRITE = () -> {
        throw new AssertionError("the removal got as far as its write");
    };

    @Test
    void refusesToRemoveANodeThatIsNotProvenEmpty() {
        try (SearchCluster cluster = SearchCluster.of(Distribution.ELASTICSEARCH_8)) {
            cluster.launchNode("both", Map.of("node.roles", "master,data"));
            cluster.launchNode("data-1", ClosedLoop.SMALL_DATA_NODE);
            cluster.launchNode("data-2", ClosedLoop.SMALL_DATA_NODE);
            cluster.awaitNodes(3);
            Fixtures.createIndex(cluster, "logs", 3, "");
            BulkLoad load =
                    BulkLoad.start(cluster, new BulkLoad.Plan("logs", 1, 500, Duration.ZERO, Duration.ofSeconds(1)));
            Fixtures.eventually().until(() -> !load.isRunning());
            // Only files are sent at the recovery rate, which this test slows down.
            cluster.request("POST", "/logs/_flush", null);
            URI url = URI.create(cluster.url());
            try (TierActuator actuator = TierActuator.byWebhook(
                    new Endpoint(List.of(url), null, null, null, null),
                    DataTier.WRITE,
                    new Webhook(url, null, null),
                    new NodeSizes(2, 25))) {
                assertThatThrownBy(() -> actuator.apply(action(Action.Kind.EXCLUDE, "both"), NO_WRITE))
                        .hasMessageContaining("master-eligible");
                assertThatThrownBy(() -> actuator.apply(action(Action.Kind.EXCLUDE, "data-*"), NO_WRITE))
                        .hasMessageContaining("pattern");
                assertRemovalRefused(actuator, "no longer excluded");

                // opensearch-k8s-operator 1133: a copy that is still on its way out is still there.
                cluster.request(
                        "PUT",
                        "/_cluster/settings",
                        "{\"persistent\":{\"indices.recovery.max_bytes_per_sec\":\"1kb\"}}");
                actuator.apply(action(Action.Kind.EXCLUDE, "data-2"), () -> {});
                Fixtures.eventually()
                        .until(() -> cluster.request("GET", "/_cluster/health", null)
                                        .path("relocating_shards")
                                        .asInt()
                                == 1);
                assertRemovalRefused(actuator, "1 shard copies are still on data-2");

                // cloud-on-k8s 3867: a node that is down holds no shard, and its data is not safe.
                cluster.stopNode("data-2");
                cluster.awaitNodes(2);
                assertRemovalRefused(actuator, "The tier has 2 nodes");
                cluster.startNode("data-2", ClosedLoop.SMALL_DATA_NODE);
                assertRemovalRefused(actuator, "not green");
            }
        }
    }

    private static void assertRemovalRefused(Actuator actuator, String why) {
        assertThatThrownBy(() -> actuator.apply(action(Action.Kind.RESIZE, "data-2"), NO_WRITE))
                .isInstanceOf(Declined.class)
                .hasMessageContaining(why);
    }

    private static Action action(Action.Kind kind, String node) {
        return new Action("logs", System.currentTimeMillis(), kind, THREE, TWO, List.of(node), null, null, null);
    }
}
