package dev.ballast.placement.wave;

import dev.ballast.state.Words;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.placement.Transfer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The moves that may start together. The cluster does not throttle a move that is made by hand, so this must. */
public final class Wave {
    private static final String RECOVERIES = "cluster.routing.allocation.node_concurrent_";
    private static final int STOCK_RECOVERIES = 2;

    private record Shard(String index, int number) {}

    private final History history;
    private final int perNode;
    private final Map<Shard, List<Copy>> shards;
    private final Map<String, Integer> busy = new HashMap<>();
    private final Set<String> closed = new HashSet<>();
    private final Set<Shard> taken = new HashSet<>();
    private final List<Transfer> moves = new ArrayList<>();
    private int moving;
    private long spent;
    private boolean waiting;
    private boolean overBudget;

    public Wave(Snapshot snapshot, History history) {
        this.history = history;
        perNode = Math.min(
                history.limits().perNode(),
                Math.min(recoveries(snapshot, "incoming_"), recoveries(snapshot, "outgoing_")));
        shards = snapshot.shards().stream()
                .collect(Collectors.groupingBy(copy -> new Shard(copy.index(), copy.shard())));
        spent = history.spent();
        for (Copy copy : snapshot.shards()) {
            String to = copy.movingTo();
            if (to != null) {
                moving++;
                charge(new Relocation(copy.index(), copy.shard(), copy.node(), to));
            }
        }
    }

    private static int recoveries(Snapshot snapshot, String direction) {
        return Stream.of(direction, "")
                .map(part -> snapshot.settings().getOrDefault(RECOVERIES + part + "recoveries", ""))
                .filter(text -> text.matches("\\d{1,9}"))
                .findFirst()
                .map(Integer::parseInt)
                .orElse(STOCK_RECOVERIES);
    }

    /**
     * Adds the moves that the limits allow, and returns those that must wait. They must be legal in their order, and
     * no move passes an earlier one of its shard or its nodes. A later call keeps off the nodes of this one, as its
     * moves were checked without these.
     */
    public List<Relocation> take(List<Relocation> inOrder) {
        List<Relocation> later = new ArrayList<>();
        for (Relocation move : inOrder) {
            long bytes = copies(move).stream()
                    .filter(copy -> copy.node().equals(move.from()))
                    .mapToLong(Copy::bytes)
                    .sum();
            if (free(move) && affordable(bytes)) {
                moves.add(Transfer.of(move, bytes, history.time()));
                spent += bytes;
                charge(move);
            } else {
                later.add(move);
                taken.add(shard(move));
                closed.addAll(List.of(move.from(), move.to()));
            }
        }
        waiting |= !later.isEmpty();
        inOrder.forEach(move -> closed.addAll(List.of(move.from(), move.to())));
        return later;
    }

    private boolean free(Relocation move) {
        return moving + moves.size() < history.limits().perCluster()
                && !taken.contains(shard(move))
                && !closed.contains(move.from())
                && !closed.contains(move.to())
                && nodes(move).allMatch(node -> busy.getOrDefault(node, 0) < perNode);
    }

    /** A shard that is larger than the whole allowance gets an hour to itself. */
    private boolean affordable(long bytes) {
        boolean fits = spent == 0 || spent + bytes <= history.limits().bytesPerHour();
        overBudget |= !fits;
        return fits;
    }

    private void charge(Relocation move) {
        taken.add(shard(move));
        nodes(move).forEach(node -> busy.merge(node, 1, Integer::sum));
    }

    /** Any copy is read from its primary. */
    private Stream<String> nodes(Relocation move) {
        Stream<String> primary = copies(move).stream().filter(Copy::primary).map(Copy::node);
        return Stream.concat(Stream.of(move.from(), move.to()), primary).distinct();
    }

    private List<Copy> copies(Relocation move) {
        return shards.getOrDefault(shard(move), List.of());
    }

    private static Shard shard(Relocation move) {
        return new Shard(move.index(), move.shard());
    }

    public List<Transfer> moves() {
        return List.copyOf(moves);
    }

    /** The copies that were on the move already, whoever moves them. */
    public int moving() {
        return moving;
    }

    public boolean overBudget() {
        return overBudget;
    }

    /** Why some move has to wait, as a sentence. */
    public Optional<String> obstacle() {
        if (overBudget) {
            return Optional.of(
                    "Moves of " + Words.bytes((double) spent) + " began in the last hour, and bytes_per_hour is "
                            + Words.bytes((double) history.limits().bytesPerHour()) + ".");
        }
        String why = perNode == 0
                ? "The cluster's node_concurrent_recoveries allows no move."
                : "Waiting for " + Words.count(moving, "move") + " to end.";
        return Optional.of(why).filter(said -> waiting);
    }
}
