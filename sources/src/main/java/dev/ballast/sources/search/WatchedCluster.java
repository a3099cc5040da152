package dev.ballast.sources.search;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.sources.feed.Watched;
import dev.ballast.state.placement.DataTier;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One cluster to collect from.
 *
 * @param zoneAttribute the node attribute that names a zone, where the cluster's awareness setting does not
 * @param resources the Kubernetes resources that declare which nodes its tiers should have
 * @param heatWindowMillis the window over which its shards' heat is smoothed; absent if they are not surveyed
 */
public record WatchedCluster(
        String target,
        Endpoint endpoint,
        @Nullable String zoneAttribute,
        Map<DataTier, ResourceRef> resources,
        @Nullable Long heatWindowMillis)
        implements Watched {
    @Override
    public ClusterCollector open(LongSupplier clock) {
        return new ClusterCollector(this, clock);
    }
}
