package dev.ballast.sinks.act;

import dev.ballast.clients.search.NodeInfo;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.clients.webhook.Webhook;
import dev.ballast.clients.webhook.WebhookClient;
import dev.ballast.state.Json;
import dev.ballast.state.Words;
import dev.ballast.state.decision.Action;
import dev.ballast.state.placement.DataTier;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Asks the user's own automation for a size, and names the drained nodes that it may remove. */
final class WebhookResizer implements Actuator {
    private final Webhook webhook;
    private final WebhookClient client;
    private final NodeSizes sizes;
    private final SearchClient cluster;
    private final DataTier tier;

    WebhookResizer(Webhook webhook, NodeSizes sizes, SearchClient cluster, DataTier tier) {
        this.webhook = webhook;
        this.client = new WebhookClient(webhook);
        this.sizes = sizes;
        this.cluster = cluster;
        this.tier = tier;
    }

    @Override
    public String apply(Action action, Runnable lastCheck) {
        int removed = Math.max(0, action.from().nodes() - action.to().nodes());
        int present = DataTier.group(NodeInfo.list(cluster))
                .getOrDefault(tier, List.of())
                .size();
        // A tier that has lost a node may still grow.
        if (present > action.from().nodes()
                || (removed > 0 && present < action.from().nodes())) {
            throw Declined.stale("The tier has " + Words.count(present, "node") + ", and the action expected "
                    + action.from().nodes() + ".");
        }
        if (action.nodes().size() != removed) {
            throw Declined.refused("This would remove nodes that have not been drained.");
        }
        if (removed > 0) {
            new Drains(cluster).requireEmpty(action);
        }
        lastCheck.run();
        client.post(request(action));
        return "Asked " + webhook + " for " + action.to() + ".";
    }

    private ObjectNode request(Action action) {
        ObjectNode body = Json.MAPPER
                .createObjectNode()
                .put("id", action.id())
                .put("target", action.target())
                .put("expires", Words.time(action.expiresAt()))
                .putPOJO("from", action.from())
                .putPOJO("to", action.to())
                .putPOJO("remove", action.nodes());
        if (!action.from().hasMemoryOf(action.to().memoryGb())) {
            body.put("node_cores", sizes.cores(action.to())).put("node_disk_gb", sizes.diskGb(action.to()));
        }
        return Json.MAPPER.valueToTree(body);
    }
}
