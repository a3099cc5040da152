package dev.ballast.sinks.act;

import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.RebalanceSwitch;
import dev.ballast.clients.search.SearchClient;

/** Turns a cluster's own balancer off, and back to what it was. */
public record Handover(SearchClient cluster) {
    String takeOver(Runnable lastCheck) {
        RebalanceSwitch balancing = new RebalanceSwitch(ClusterSettings.read(cluster));
        lastCheck.run();
        cluster.send("PUT", ClusterSettings.UPDATE_PATH, balancing.taking());
        return "Set " + RebalanceSwitch.SETTING + " to none. `ballast release` restores it.";
    }

    public void release(RebalanceSwitch balancing) {
        cluster.send("PUT", ClusterSettings.UPDATE_PATH, balancing.releasing());
    }
}
