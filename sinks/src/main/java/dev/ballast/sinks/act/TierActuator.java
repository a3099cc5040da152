package dev.ballast.sinks.act;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.clients.webhook.Webhook;
import dev.ballast.state.decision.Action;
import dev.ballast.state.placement.DataTier;

/** Acts on a search tier: drains go to the cluster, and resizes to whatever provides its nodes. */
public final class TierActuator implements Actuator {
    private final SearchClient cluster;
    private final Actuator resizer;

    private TierActuator(SearchClient cluster, Actuator resizer) {
        this.cluster = cluster;
        this.resizer = resizer;
    }

    public static TierActuator onKubernetes(Endpoint endpoint, ResourceRef resource, NodeSizes sizes) {
        SearchClient cluster = new SearchClient(endpoint);
        return new TierActuator(cluster, new KubernetesResizer(resource, sizes, new Drains(cluster)));
    }

    public static TierActuator byWebhook(Endpoint endpoint, DataTier tier, Webhook webhook, NodeSizes sizes) {
        SearchClient cluster = new SearchClient(endpoint);
        return new TierActuator(cluster, new WebhookResizer(webhook, sizes, cluster, tier));
    }

    @Override
    public String apply(Action action, Runnable lastCheck) {
        return switch (action.kind()) {
            case RESIZE -> resizer.apply(action, lastCheck);
            case EXCLUDE -> new Drains(cluster).exclude(action, lastCheck);
            case INCLUDE -> new Drains(cluster).include(action, lastCheck);
            case TAKE_OVER, REROUTE, CREATE -> throw Declined.refused("Shards are placed for a whole cluster.");
        };
    }

    @Override
    public void close() {
        resizer.close();
        cluster.close();
    }
}
