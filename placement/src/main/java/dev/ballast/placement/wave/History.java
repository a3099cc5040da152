package dev.ballast.placement.wave;

import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The moves that Ballast has lately asked for, and what they forbid now.
 *
 * @param refused those that the cluster turned down
 */
public record History(long time, Limits limits, List<Transfer> moved, List<Transfer> refused) {
    /** The bytes of the moves that began in the last hour. */
    long spent() {
        return within(Units.HOUR).mapToLong(Transfer::bytes).sum();
    }

    /** Whether the move would put a copy of its shard where one has lately left. */
    boolean undoneBy(Relocation move) {
        return within(limits.coolDownMillis())
                .anyMatch(past -> past.shard() == move.shard()
                        && past.from().equals(move.to())
                        && past.index().equals(move.index()));
    }

    /** Marks the copies that must stay put, unless their node is leaving, and where each shard must not go back to. */
    List<Copy> mark(List<Copy> copies, Set<String> leaving) {
        Map<String, List<Transfer>> cooling =
                within(limits.coolDownMillis()).collect(Collectors.groupingBy(Transfer::index));
        Map<String, List<Transfer>> barred = refused.stream().collect(Collectors.groupingBy(Transfer::index));
        List<Copy> marked = new ArrayList<>(copies.size());
        for (Copy copy : copies) {
            String hold = copy.hold();
            String cameFrom = null;
            for (Transfer past : ofShard(cooling, copy)) {
                cameFrom = past.from();
                // A copy that is still where it was is on its way, or did not get there and should not be asked again.
                boolean itself = past.to().equals(copy.node()) || past.from().equals(copy.node());
                hold = itself && !leaving.contains(copy.node()) ? "it is cooling down after a move" : hold;
            }
            for (Transfer past : ofShard(barred, copy)) {
                hold = past.from().equals(copy.node()) ? "the cluster has refused to move it" : hold;
            }
            marked.add(new Copy(
                    copy.index(),
                    copy.shard(),
                    copy.primary(),
                    copy.node(),
                    copy.bytes(),
                    copy.searchHeat(),
                    copy.writeHeat(),
                    copy.pinned(),
                    copy.movingTo(),
                    hold,
                    cameFrom));
        }
        return marked;
    }

    private static List<Transfer> ofShard(Map<String, List<Transfer>> byIndex, Copy copy) {
        List<Transfer> ofIndex = byIndex.get(copy.index());
        return ofIndex == null
                ? List.of()
                : ofIndex.stream().filter(move -> move.shard() == copy.shard()).toList();
    }

    private Stream<Transfer> within(long millis) {
        return moved.stream().filter(move -> time - move.time() < millis);
    }
}
