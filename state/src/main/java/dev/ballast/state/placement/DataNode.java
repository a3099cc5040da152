package dev.ballast.state.placement;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.ballast.state.Require;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node that can hold shards.
 *
 * @param otherBytes disk space in use by anything but the listed copies; it counts against the watermarks
 * @param roles as the cluster spells them; {@code data} if none is given
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record DataNode(
        String name,
        double cores,
        long diskBytes,
        @JsonSetter(nulls = Nulls.AS_EMPTY) long otherBytes,
        Map<String, String> attributes,
        List<String> roles,
        @Nullable String id,
        @Nullable String ip,
        @Nullable String host,
        @Nullable String version,
        @Nullable Stage stage)
        implements DataTier.Member {
    /** A passing state of a node. */
    public enum Stage {
        /** New, and short of its share. Pinned copies may go to it. */
        FILLING,
        /** To be emptied, of pinned copies too. It takes nothing, and is no part of its tier's capacity. */
        LEAVING,
        /** Registered for shutdown. It takes nothing, and the cluster sees to its copies. */
        SHUTTING_DOWN
    }

    public DataNode {
        Require.name("name", name);
        Require.that(cores > 0 && cores <= 1e6, "cores must be above 0, and at most a million");
        Require.that(diskBytes > 0, "disk_bytes must be above 0");
        Require.counter("other_bytes", otherBytes);
        attributes = requireNonNullElse(attributes, Map.of());
        roles = requireNonNullElse(roles, List.of("data"));
    }

    public static DataNode of(String name, double cores, long diskBytes, Map<String, String> attributes) {
        return new DataNode(name, cores, diskBytes, 0, attributes, List.of("data"), null, null, null, null, null);
    }

    public DataNode in(@Nullable Stage next) {
        return new DataNode(name, cores, diskBytes, otherBytes, attributes, roles, id, ip, host, version, next);
    }
}
