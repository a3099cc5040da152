package dev.ballast.state.control;

import dev.ballast.state.decision.Action;
import dev.ballast.state.placement.Transfer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What placement has asked of a cluster lately.
 *
 * @param pending the action that has no answer yet
 * @param moved the moves that began, or may have
 * @param refused those that the cluster turned down
 * @param created when the creation of each index was last asked for
 * @param blindUntil a survey from before this may not show the last action
 * @param retry spaces out attempts after one that did not succeed
 */
public record Ledger(
        @Nullable Action pending,
        List<Transfer> moved,
        List<Transfer> refused,
        Map<String, Long> created,
        long blindUntil,
        @Nullable Block retry) {
    public static final Ledger EMPTY = new Ledger(null, List.of(), List.of(), Map.of(), 0, null);
}
