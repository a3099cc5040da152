package dev.ballast.operators.fleet;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.operators.control.JobRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.control.Seat;
import dev.ballast.state.sample.Claim;
import dev.ballast.state.sample.Envelope;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Holds each fleet's seats in keyed state. */
public final class FleetFunction extends KeyedProcessFunction<String, Claim, Envelope> {
    private static final long serialVersionUID = 1;

    private final Map<String, FleetLimits> fleets;

    private transient MapState<String, Seat> seats;
    private transient ValueState<Long> sweptAt;

    public FleetFunction(Catalog<TargetRules> targets) {
        this.fleets = targets.entries().values().stream()
                .flatMap(rules -> Stream.ofNullable(rules instanceof JobRules job ? job.fleet() : null))
                .distinct()
                .collect(Collectors.toMap(FleetLimits::key, Function.identity()));
    }

    @Override
    public void open(OpenContext context) {
        seats = getRuntimeContext().getMapState(new MapStateDescriptor<>("seats", String.class, Seat.class));
        sweptAt = getRuntimeContext().getState(new ValueStateDescriptor<>("swept", Long.class));
    }

    @Override
    public void processElement(Claim claim, Context context, Collector<Envelope> out) throws Exception {
        FleetLimits limits = fleets.get(claim.target());
        if (limits == null) {
            return;
        }
        sweep(claim.time());
        Seat before = seats.get(claim.job());
        seats.remove(claim.job());
        Fleet.Ruling ruling = Fleet.rule(claim, before, seats.values(), limits);
        seats.put(claim.job(), ruling.seat());
        ruling.turn().map(Envelope::of).ifPresent(out::collect);
    }

    private void sweep(long time) throws Exception {
        if (Math.abs(time - requireNonNullElse(sweptAt.value(), 0L)) > Fleet.FORGET_MILLIS) {
            sweptAt.update(time);
            for (Iterator<Map.Entry<String, Seat>> all = seats.iterator(); all.hasNext(); ) {
                if (Fleet.gone(all.next().getValue(), time)) {
                    all.remove();
                }
            }
        }
    }
}
