package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;

/** Whether a cluster's shards may be moved now, and by whom. */
public record ShardStatus(String target, @IsoTime long time, ShardHealth health, Balancer balancer) implements Sample {
    /** Who balances the cluster. */
    public enum Balancer {
        /** Ballast has never taken over. */
        CLUSTER,
        BALLAST,
        /** Ballast took over, and someone has turned the cluster's own balancing back on. */
        OVERRIDDEN,
        /** A person ran {@code ballast release}. */
        RELEASED
    }

    public ShardStatus {
        Require.name("target", target);
        Require.present("health", health);
        Require.present("balancer", balancer);
    }

    /** The target under which a cluster's shards are placed, in all its tiers. */
    public static String targetOf(String cluster) {
        return cluster + "/shards";
    }
}
