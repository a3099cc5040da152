package dev.ballast.operators.signal;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.sample.Envelope;
import dev.ballast.state.signal.ClockState;
import dev.ballast.state.signal.HeatTable;
import dev.ballast.state.signal.JobSignals;
import dev.ballast.state.signal.TierSignals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.State;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.jspecify.annotations.Nullable;

/** A sample touches only the small clock and an append; the signals are read once a tick. */
final class KeyedSignalStore implements SignalStore {
    private final ValueState<ClockState> clock;
    private final ValueState<TierSignals> tier;
    private final ValueState<JobSignals> job;
    private final ValueState<HeatTable> heat;
    private final ListState<Envelope> waiting;
    private final ListState<Envelope> suspects;

    KeyedSignalStore(RuntimeContext context) {
        clock = context.getState(new ValueStateDescriptor<>("clock", ClockState.class));
        tier = context.getState(new ValueStateDescriptor<>("tier", TierSignals.class));
        job = context.getState(new ValueStateDescriptor<>("job", JobSignals.class));
        heat = context.getState(new ValueStateDescriptor<>("heat", HeatTable.class));
        waiting = context.getListState(new ListStateDescriptor<>("waiting", Envelope.class));
        suspects = context.getListState(new ListStateDescriptor<>("suspects", Envelope.class));
    }

    @Override
    public ClockState clock() throws IOException {
        return requireNonNullElse(clock.value(), ClockState.START);
    }

    @Override
    public void save(ClockState next) throws IOException {
        clock.update(next);
    }

    @Override
    public void save(TierSignals next) throws IOException {
        tier.update(next);
    }

    @Override
    public TierSignals tier() throws IOException {
        return requireNonNullElse(tier.value(), TierSignals.EMPTY);
    }

    @Override
    public @Nullable JobSignals job() throws IOException {
        return job.value();
    }

    @Override
    public void saveJob(@Nullable JobSignals next) throws IOException {
        job.update(next);
    }

    @Override
    public @Nullable HeatTable heat() throws IOException {
        return heat.value();
    }

    @Override
    public void saveHeat(@Nullable HeatTable next) throws IOException {
        heat.update(next);
    }

    @Override
    public void put(Shelf shelf, Envelope sample) throws Exception {
        state(shelf).add(sample);
    }

    @Override
    public List<Envelope> take(Shelf shelf) throws Exception {
        List<Envelope> samples = new ArrayList<>();
        state(shelf).get().forEach(samples::add);
        state(shelf).clear();
        return samples;
    }

    void clear() {
        List.of(clock, tier, job, heat, waiting, suspects).forEach(State::clear);
    }

    private ListState<Envelope> state(Shelf shelf) {
        return shelf == Shelf.WAITING_FOR_TICK ? waiting : suspects;
    }
}
