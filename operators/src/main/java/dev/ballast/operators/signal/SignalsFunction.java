package dev.ballast.operators.signal;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.Claim;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.SetAside;
import dev.ballast.state.signal.ClockState;
import dev.ballast.state.signal.Silence;
import dev.ballast.state.signal.Tick;
import dev.ballast.state.signal.TierSignals;
import java.io.IOException;
import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.TimeDomain;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Holds each target's clock and signals in keyed state. Processing time only notices that samples have stopped. */
public final class SignalsFunction extends KeyedProcessFunction<String, Envelope, Tick> {
    public static final OutputTag<SetAside> SET_ASIDE =
            new OutputTag<>("set-aside", TypeInformation.of(SetAside.class));

    /** A fleet has no clock of its own, so its claims pass straight through. */
    public static final OutputTag<Claim> CLAIMS = new OutputTag<>("claims", TypeInformation.of(Claim.class));

    static final int EXPIRY_MINUTES = 7 * 24 * 60;

    private static final long serialVersionUID = 1;

    /** The only watermark is the one that ends the input. */
    private static final long END_OF_INPUT = Long.MAX_VALUE;

    private final boolean live;
    private transient KeyedSignalStore store;
    private transient ValueState<Silence> silence;

    public SignalsFunction(boolean live) {
        this.live = live;
    }

    @Override
    public void open(OpenContext context) {
        store = new KeyedSignalStore(getRuntimeContext());
        silence = getRuntimeContext().getState(new ValueStateDescriptor<>("silence", Silence.class));
    }

    @Override
    public void processElement(Envelope sample, Context context, Collector<Tick> out) throws Exception {
        if (sample.claim() != null) {
            context.output(CLAIMS, sample.claim());
            return;
        }
        if (silence.value() == null) {
            context.timerService().registerEventTimeTimer(END_OF_INPUT);
            lookAgain(context, new Silence(ClockState.UNSET, 0));
        }
        clock(context, out).accept(sample);
    }

    @Override
    public void onTimer(long time, OnTimerContext context, Collector<Tick> out) throws Exception {
        if (context.timeDomain() == TimeDomain.EVENT_TIME) {
            clock(context, out).endOfInput();
            return;
        }
        long now = store.clock().now();
        Silence before = silence.value();
        int minutes = now == before.clock() ? before.minutes() + 1 : 0;
        if (minutes == EXPIRY_MINUTES) {
            out.collect(new Tick(
                    context.getCurrentKey(), now, TierSignals.EMPTY, null, null, List.of(), Tick.Kind.EXPIRED));
            context.timerService().deleteEventTimeTimer(END_OF_INPUT);
            store.clear();
            silence.clear();
            return;
        }
        if (minutes == 1 && now != ClockState.UNSET) {
            out.collect(new Tick(
                    context.getCurrentKey(), now, store.tier(), store.job(), null, List.of(), Tick.Kind.SILENT));
        }
        lookAgain(context, new Silence(now, minutes));
    }

    private void lookAgain(Context context, Silence seen) throws IOException {
        silence.update(seen);
        if (live) {
            context.timerService()
                    .registerProcessingTimeTimer(context.timerService().currentProcessingTime() + Units.MINUTE);
        }
    }

    private TargetClock clock(Context context, Collector<Tick> out) {
        return new TargetClock(context.getCurrentKey(), store, out::collect, bad -> context.output(SET_ASIDE, bad));
    }
}
