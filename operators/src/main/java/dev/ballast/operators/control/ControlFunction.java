package dev.ballast.operators.control;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.operators.place.Placer;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.Glob;
import dev.ballast.state.control.ControlState;
import dev.ballast.state.control.PlacerState;
import dev.ballast.state.decision.Step;
import dev.ballast.state.placement.Problem;
import dev.ballast.state.signal.Tick;
import java.io.IOException;
import java.util.Optional;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Holds each target's gate and procedure, or its shard plan and recent moves, in keyed state. */
public final class ControlFunction extends KeyedProcessFunction<String, Tick, Step> {
    public static final OutputTag<Problem> PROBLEMS = new OutputTag<>("problems", TypeInformation.of(Problem.class));

    private static final long serialVersionUID = 1;

    private final Catalog<TargetRules> targets;
    private transient ValueState<ControlState> state;
    private transient ValueState<PlacerState> placer;

    public ControlFunction(Catalog<TargetRules> targets) {
        this.targets = targets;
    }

    @Override
    public void open(OpenContext context) {
        state = getRuntimeContext().getState(new ValueStateDescriptor<>("control", ControlState.class));
        placer = getRuntimeContext().getState(new ValueStateDescriptor<>("placer", PlacerState.class));
    }

    @Override
    public void processElement(Tick tick, Context context, Collector<Step> out) throws IOException {
        // A pattern speaks under its own name only while it finds no job, so its silence is good news.
        if (tick.kind() == Tick.Kind.EXPIRED || (tick.kind() == Tick.Kind.SILENT && Glob.isPattern(tick.target()))) {
            state.clear();
            placer.clear();
            return;
        }
        // Restored state can belong to a target that has since left the configuration.
        Optional<TargetRules> rules = targets.find(tick.target());
        if (rules.orElse(null) instanceof PlacementRules placement) {
            Placer.Result result =
                    Placer.decide(tick, requireNonNullElse(placer.value(), PlacerState.START), placement);
            placer.update(result.state());
            out.collect(result.step());
            Optional.ofNullable(result.problem()).ifPresent(problem -> context.output(PROBLEMS, problem));
        } else if (rules.isPresent()) {
            Controller.Result result =
                    Controller.decide(tick, requireNonNullElse(state.value(), ControlState.START), rules.get());
            state.update(result.state());
            out.collect(result.step());
        }
    }
}
