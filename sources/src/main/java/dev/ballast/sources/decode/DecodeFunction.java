package dev.ballast.sources.decode;

import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.Inbox;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.RawSample;
import dev.ballast.state.sample.SetAside;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Decodes at the source's parallelism, so that a target's records keep their order. */
public final class DecodeFunction extends ProcessFunction<RawSample, Envelope> {
    public static final OutputTag<SetAside> SET_ASIDE =
            new OutputTag<>("undecoded", TypeInformation.of(SetAside.class));

    private static final long serialVersionUID = 1;

    private final Catalog<Inbox> targets;

    public DecodeFunction(Catalog<Inbox> targets) {
        this.targets = targets;
    }

    @Override
    public void processElement(RawSample raw, Context context, Collector<Envelope> out) {
        SampleDecoder.decode(raw, targets, out::collect, bad -> context.output(SET_ASIDE, bad));
    }
}
