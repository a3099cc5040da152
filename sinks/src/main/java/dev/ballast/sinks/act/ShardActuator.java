package dev.ballast.sinks.act;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.state.decision.Action;

/** Acts on a cluster's shards. */
public final class ShardActuator implements Actuator {
    private final SearchClient cluster;

    public ShardActuator(Endpoint endpoint) {
        cluster = new SearchClient(endpoint);
    }

    @Override
    public String apply(Action action, Runnable lastCheck) {
        return switch (action.kind()) {
            case TAKE_OVER -> new Handover(cluster).takeOver(lastCheck);
            case REROUTE -> new Reroutes(cluster).start(requireNonNull(action.work()), lastCheck);
            case CREATE ->
                new EarlyIndices(cluster)
                        .create(requireNonNull(requireNonNull(action.work()).index()), lastCheck);
            case RESIZE, EXCLUDE, INCLUDE -> throw Declined.refused("Shards have no size of their own.");
        };
    }

    @Override
    public void close() {
        cluster.close();
    }
}
