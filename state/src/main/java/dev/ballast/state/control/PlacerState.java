package dev.ballast.state.control;

import dev.ballast.state.placement.Transfer;
import dev.ballast.state.sample.ShardStatus;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the control operator stores for a cluster's shards.
 *
 * @param time the last tick
 * @param contestedAt when Ballast first saw that a person had given balancing back to the cluster, or 0
 * @param leaving nodes that sizing wants emptied, each with the time at which that lapses
 * @param filling nodes that were lately short of their share, likewise
 */
public record PlacerState(
        long time,
        Standing standing,
        @Nullable Said said,
        @Nullable ShardStatus status,
        long contestedAt,
        LastSurvey survey,
        Agenda agenda,
        Ledger ledger,
        Map<String, Long> leaving,
        Map<String, Long> filling) {
    public static final PlacerState START = new PlacerState(
            0, Standing.NONE, null, null, 0, LastSurvey.NONE, Agenda.EMPTY, Ledger.EMPTY, Map.of(), Map.of());

    /** What still holds when the clock goes back to this time: people's orders, and the moves made before it. */
    public PlacerState before(long earlier) {
        List<Transfer> made =
                ledger.moved().stream().filter(move -> move.time() <= earlier).toList();
        Ledger kept = new Ledger(null, made, List.of(), Map.of(), 0, null);
        return new PlacerState(
                earlier, standing, null, null, 0, LastSurvey.NONE, Agenda.EMPTY, kept, Map.of(), Map.of());
    }
}
