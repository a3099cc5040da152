package dev.ballast.operators.policy;

import dev.ballast.operators.adaptive.Objective;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.ClusterSample;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a tier's policy.
 *
 * @param headroom the spare share that a smaller size must leave
 * @param staleMillis the age at which a node's last sample counts as missing
 * @param settleMillis how long a new node gets to take load before the tier grows for ingest again
 * @param objective absent for the {@code ingest-load} policy
 */
public record TierSettings(
        Storage storage,
        int minNodes,
        int maxNodes,
        long gateMillis,
        double headroom,
        long staleMillis,
        long settleMillis,
        MemoryModel memory,
        Ladder ladder,
        Ceilings ceilings,
        @Nullable Objective objective)
        implements Serializable {

    /** The keys that only the {@code adaptive} policy has. */
    public static final List<String> OBJECTIVE_KEYS = List.of("max_push_back", Objective.RESCALES_KEY);

    /** Where the tier's data lives. */
    public enum Storage {
        LOCAL,
        REMOTE
    }

    /** The shares of a node's processor, heap and disk that a local tier may use. */
    public record Ceilings(double cpu, double heap, double disk) implements Serializable {}

    public static TierSettings read(Section target, boolean adaptive) {
        Objective objective = Objective.read(target, target.number("max_push_back", 0.001, 0, 0.2), 144);
        Storage storage = target.choice("storage", Storage.class).orElse(Storage.LOCAL);
        int minNodes = target.whole("min_nodes", 1, 1, ClusterSample.MAX_NODES);
        int usualMax = storage == Storage.REMOTE ? Math.max(32, minNodes) : ClusterSample.MAX_NODES;
        if (storage == Storage.LOCAL && target.has("ladder")) {
            throw target.problem("ladder", "needs storage: remote, as a local tier keeps its node size");
        }
        return new TierSettings(
                storage,
                minNodes,
                target.whole("max_nodes", usualMax, minNodes, ClusterSample.MAX_NODES),
                target.millis("gate", 15 * Units.MINUTE, 10 * Units.SECOND, Units.DAY),
                target.number("headroom", 0.1, 0, 1),
                target.millis("stale_after", 10 * Units.SECOND, 5 * Units.SECOND, Units.MINUTE),
                target.millis("settle", Units.MINUTE, 0, Units.HOUR),
                MemoryModel.read(target.section("memory")),
                Ladder.read(target.section("ladder")),
                new Ceilings(
                        target.number("max_cpu", 0.8, 0.1, 1),
                        target.number("max_heap", 0.85, 0.1, 1),
                        target.number("max_disk", 0.8, 0.1, 1)),
                adaptive ? objective : null);
    }
}
