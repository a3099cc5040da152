package dev.ballast.bench.placement;

import dev.ballast.state.placement.Goal;
import java.util.IntSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Where one planner's moves left a cluster.
 *
 * @param megabytes peak resident memory, where the planner had a process of its own
 */
record Outcome(
        String planner,
        Budget budget,
        int moves,
        double terabytes,
        double heatPeak,
        double diskPeak,
        int fewestCopies,
        int mostCopies,
        double seconds,
        @Nullable Long megabytes) {

    /** The limit on moves, if there is one, and the heat peak that no plan within it can beat. */
    record Budget(@Nullable Integer moves, double heatBound) {
        static Budget of(int allowed, Layout start) {
            return new Budget(allowed == Goal.ANY_MOVES ? null : allowed, start.heatBound(allowed));
        }
    }

    static Outcome of(String planner, Budget budget, Layout end, double seconds, @Nullable Long megabytes) {
        IntSummaryStatistics counts =
                end.holders().stream().mapToInt(holder -> holder.copies.size()).summaryStatistics();
        return new Outcome(
                planner,
                budget,
                end.moves(),
                end.movedBytes() / 1e12,
                end.heatPeak(),
                end.diskPeak(),
                counts.getMin(),
                counts.getMax(),
                seconds,
                megabytes);
    }
}
