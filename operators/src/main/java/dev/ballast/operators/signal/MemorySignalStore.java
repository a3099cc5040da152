package dev.ballast.operators.signal;

import static java.util.Objects.requireNonNullElseGet;

import dev.ballast.state.sample.Envelope;
import dev.ballast.state.signal.ClockState;
import dev.ballast.state.signal.HeatTable;
import dev.ballast.state.signal.JobSignals;
import dev.ballast.state.signal.TierSignals;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One target's signals in memory, for running the controller's plain code without Flink. */
public final class MemorySignalStore implements SignalStore {
    private final Map<Shelf, List<Envelope>> shelves = new EnumMap<>(Shelf.class);
    private ClockState clock = ClockState.START;
    private TierSignals tier = TierSignals.EMPTY;
    private @Nullable JobSignals job;
    private @Nullable HeatTable heat;

    @Override
    public ClockState clock() {
        return clock;
    }

    @Override
    public void save(ClockState next) {
        clock = next;
    }

    @Override
    public void save(TierSignals next) {
        tier = next;
    }

    @Override
    public TierSignals tier() {
        return tier;
    }

    @Override
    public @Nullable JobSignals job() {
        return job;
    }

    @Override
    public void saveJob(@Nullable JobSignals next) {
        job = next;
    }

    @Override
    public @Nullable HeatTable heat() {
        return heat;
    }

    @Override
    public void saveHeat(@Nullable HeatTable next) {
        heat = next;
    }

    @Override
    public void put(Shelf shelf, Envelope sample) {
        shelves.computeIfAbsent(shelf, key -> new ArrayList<>()).add(sample);
    }

    @Override
    public List<Envelope> take(Shelf shelf) {
        return requireNonNullElseGet(shelves.remove(shelf), ArrayList::new);
    }
}
