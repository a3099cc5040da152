package dev.ballast.clients.search;

import dev.ballast.state.Json;
import dev.ballast.state.sample.ShardStatus;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The setting that turns the cluster's own balancer off. The update that sets it also notes, in the cluster's
 * metadata, that Ballast did so and what was there before. So it can be restored when all our state is lost.
 */
public record RebalanceSwitch(ClusterSettings settings) {
    public static final String SETTING = "cluster.routing.rebalance.enable";
    private static final String OFF = "none";
    private static final String MARKER = "cluster.metadata.ballast_rebalance";
    private static final String OLD_PERSISTENT = MARKER + "_persistent";
    private static final String OLD_TRANSIENT = MARKER + "_transient";
    private static final String HELD = "held";
    private static final String RELEASED = "released";

    /** The setting in each layer. */
    private record Layers(
            @Nullable String persistent, @Nullable String passing) {}

    public ShardStatus.Balancer balancer() {
        return switch (settings.text(MARKER, "")) {
            case HELD ->
                settings.text(SETTING, "").equalsIgnoreCase(OFF)
                        ? ShardStatus.Balancer.BALLAST
                        : ShardStatus.Balancer.OVERRIDDEN;
            case RELEASED -> ShardStatus.Balancer.RELEASED;
            default -> ShardStatus.Balancer.CLUSTER;
        };
    }

    /** Whether there is anything of Ballast's to take back. */
    public boolean taken() {
        return settings.text(MARKER, "").equals(HELD);
    }

    public ObjectNode taking() {
        Layers old = others();
        return update(new Layers(OFF, null), HELD, old);
    }

    public ObjectNode releasing() {
        return update(others(), RELEASED, new Layers(null, null));
    }

    /** The value in force after a release, if any layer of the cluster's settings will give one. */
    public Optional<String> afterRelease() {
        Layers old = others();
        return Optional.ofNullable(old.passing).or(() -> Optional.ofNullable(old.persistent));
    }

    /** The setting as it would be without Ballast. What people have set since it took over stands. */
    private Layers others() {
        Layers now = new Layers(text(settings.persistent(), SETTING), text(settings.transients(), SETTING));
        if (!taken() || !OFF.equals(now.persistent)) {
            return now;
        }
        return new Layers(
                text(settings.persistent(), OLD_PERSISTENT),
                now.passing != null ? now.passing : text(settings.persistent(), OLD_TRANSIENT));
    }

    private ObjectNode update(Layers next, String marker, Layers remembered) {
        ObjectNode update = Json.MAPPER.createObjectNode();
        update.putObject("persistent")
                .put(SETTING, next.persistent)
                .put(MARKER, marker)
                .put(OLD_PERSISTENT, remembered.persistent)
                .put(OLD_TRANSIENT, remembered.passing);
        if (!Objects.equals(next.passing, text(settings.transients(), SETTING))) {
            update.putObject("transient").put(SETTING, next.passing);
        }
        return update;
    }

    private static @Nullable String text(JsonNode layer, String name) {
        return layer.has(name) ? layer.get(name).asString() : null;
    }
}
