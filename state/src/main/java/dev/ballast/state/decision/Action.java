package dev.ballast.state.decision;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.ClusterSample;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One write to the outside world. It is safe to replay: its goal is absolute, it says what it expects to find,
 * and it expires.
 *
 * @param from the size it expects to find
 * @param nodes the nodes to exclude or include, or for a resize those that must be empty first
 * @param generation the Kubernetes generation it expects to find
 * @param job the Flink job id it expects to find
 * @param work the moves to start, or the index to create
 */
public record Action(
        String target,
        @IsoTime long time,
        Kind kind,
        Size from,
        Size to,
        List<String> nodes,
        @Nullable Long generation,
        @Nullable String job,
        @Nullable ShardWork work) {

    public static final long LIFETIME_MILLIS = 30 * Units.SECOND;

    /** What to do. */
    public enum Kind {
        RESIZE,
        /** Start a drain. */
        EXCLUDE,
        /** Clear up after a drain. */
        INCLUDE,
        /** Turn the cluster's own balancer off. */
        TAKE_OVER,
        REROUTE,
        /** Create a daily index early. */
        CREATE
    }

    public Action {
        Require.name("target", target);
        Require.present("kind", kind);
        Require.present("from", from);
        Require.present("to", to);
        Require.names("nodes", nodes, ClusterSample.MAX_NODES);
    }

    public String id() {
        return target + "@" + Words.time(time) + "/" + Words.code(kind);
    }

    public long expiresAt() {
        return time + LIFETIME_MILLIS;
    }
}
