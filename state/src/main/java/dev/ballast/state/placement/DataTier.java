package dev.ballast.state.placement;

import dev.ballast.state.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The tiers that Ballast sizes. The frozen tier is not one: its disk is a cache that is always full. */
public enum DataTier {
    /** The tier that takes the writes: hot and plain data nodes, or content nodes where there are neither. */
    WRITE,
    CONTENT,
    WARM,
    COLD;

    /** The write tier bears the cluster's own target name. */
    public String target(String cluster) {
        return this == WRITE ? cluster : cluster + "/" + Words.code(this);
    }

    /** A node with several data roles counts in the hottest of them. */
    public static <N extends Member> Map<DataTier, List<N>> group(Collection<N> nodes) {
        Map<DataTier, List<N>> tiers = new EnumMap<>(DataTier.class);
        for (N node : nodes) {
            of(node.roles())
                    .ifPresent(tier -> tiers.computeIfAbsent(tier, key -> new ArrayList<>())
                            .add(node));
        }
        if (!tiers.containsKey(WRITE) && tiers.containsKey(CONTENT)) {
            tiers.put(WRITE, tiers.remove(CONTENT));
        }
        return tiers;
    }

    /** Whether a node has the frozen role, and no other data role. */
    public static boolean frozen(Member node) {
        return node.roles().contains("data_frozen") && of(node.roles()).isEmpty();
    }

    private static Optional<DataTier> of(Collection<String> roles) {
        if (roles.contains("data") || roles.contains("data_hot")) {
            return Optional.of(WRITE);
        }
        return Stream.of(CONTENT, WARM, COLD)
                .filter(tier -> roles.contains("data_" + Words.code(tier)))
                .findFirst();
    }

    /** A node, as far as tiers go. */
    public interface Member {
        Collection<String> roles();
    }
}
