package dev.ballast.operators.signal;

import dev.ballast.state.sample.Envelope;
import dev.ballast.state.signal.ClockState;
import dev.ballast.state.signal.HeatTable;
import dev.ballast.state.signal.JobSignals;
import dev.ballast.state.signal.TierSignals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one target's clock, held samples and signals are kept: in Flink's keyed state, or in memory. */
public interface SignalStore {

    /** The two reasons for which a sample is held. */
    enum Shelf {
        WAITING_FOR_TICK,
        WAITING_FOR_CONFIRMATION
    }

    ClockState clock() throws Exception;

    void save(ClockState clock) throws Exception;

    TierSignals tier() throws Exception;

    void save(TierSignals tier) throws Exception;

    /** Absent for a search tier. */
    @Nullable
    JobSignals job() throws Exception;

    void saveJob(@Nullable JobSignals job) throws Exception;

    /** Absent but for a cluster's shards. */
    @Nullable
    HeatTable heat() throws Exception;

    void saveHeat(@Nullable HeatTable heat) throws Exception;

    void put(Shelf shelf, Envelope sample) throws Exception;

    /** Empties the shelf, and returns a mutable list of what it held in order of arrival. */
    List<Envelope> take(Shelf shelf) throws Exception;
}
