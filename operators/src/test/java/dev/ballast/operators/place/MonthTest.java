package dev.ballast.operators.place;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Transfer;
import java.util.List;
import org.junit.jupiter.api.Test;

class MonthTest {
    @Test
    void aSimulatedMonthStaysNearTheGoalWithNoStormOfMoves() {
        Month month = new Month(1);
        List<Transfer> moves = month.scene.moves;
        long busiestHour = moves.stream()
                .mapToLong(first -> moves.stream()
                        .filter(move -> move.time() >= first.time() && move.time() < first.time() + Units.HOUR)
                        .count())
                .max()
                .orElse(0);
        double movedShare = moves.stream().mapToDouble(Transfer::bytes).sum() / month.bytesWritten;
        System.out.printf(
                "Simulated month: heat peak %.3f at the median, %.3f at p95, %.3f at p99; %d moves, at most %d in an hour;"
                        + " bytes moved are %.2f of bytes written%n",
                month.percentile(50),
                month.percentile(95),
                month.percentile(99),
                moves.size(),
                busiestHour,
                movedShare);

        assertThat(month.percentile(50)).isLessThanOrEqualTo(1.15);
        assertThat(month.percentile(95)).isLessThanOrEqualTo(1.25);
        assertThat(busiestHour).isLessThanOrEqualTo(30);
        assertThat(movedShare).isLessThanOrEqualTo(0.5);
    }
}
