package dev.ballast.clients.search;

import dev.ballast.state.placement.CopyReading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The shards that must not move just now. A hold covers every copy of its shard. */
public final class Holds {
    /** For copies of which nothing else is known. */
    public static final Holds NO_SNAPSHOTS = new Holds(Set.of());

    private static final Set<String> FINISHED = Set.of("SUCCESS", "FAILED", "MISSING");

    private record Shard(String index, int number) {
        static Shard of(ShardCopy copy) {
            return new Shard(copy.index(), copy.shard());
        }
    }

    private final Set<Shard> snapshotting;

    private Holds(Set<Shard> snapshotting) {
        this.snapshotting = snapshotting;
    }

    public static Holds read(SearchClient client) {
        return read(Answers.of(client));
    }

    static Holds read(Answers answers) {
        return answers.ifAny(Question.SNAPSHOTS).map(Holds::of).orElse(NO_SNAPSHOTS);
    }

    public boolean snapshotting(String index, int shard) {
        return snapshotting.contains(new Shard(index, shard));
    }

    private static Holds of(JsonNode clusterState) {
        return new Holds(clusterState
                .at("/snapshots/snapshots")
                .valueStream()
                .flatMap(snapshot -> snapshot.path("shards").valueStream())
                .filter(shard -> !FINISHED.contains(shard.path("state").asString("")))
                .map(shard -> new Shard(
                        shard.at("/index/index_name").asString(""),
                        shard.path("shard").asInt(0)))
                .collect(Collectors.toSet()));
    }

    /** The copies that are on a node. Moving the primary of one that is recovering would start its recovery again. */
    public List<CopyReading> readings(List<ShardCopy> copies) {
        Map<Shard, String> holds = new HashMap<>();
        snapshotting.forEach(shard -> holds.put(shard, "it is being snapshotted"));
        copies.stream()
                .filter(copy -> copy.state() == ShardCopy.State.INITIALIZING)
                .forEach(copy -> holds.put(Shard.of(copy), "a copy of it is recovering"));
        return copies.stream()
                .flatMap(copy -> copy.reading(holds.get(Shard.of(copy))).stream())
                .toList();
    }
}
