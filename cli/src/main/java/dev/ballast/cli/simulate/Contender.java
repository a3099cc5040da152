package dev.ballast.cli.simulate;

import dev.ballast.simulator.Backtest;
import dev.ballast.simulator.Model;
import dev.ballast.simulator.Row;
import dev.ballast.simulator.Scaler;
import dev.ballast.simulator.Score;
import dev.ballast.simulator.trace.Trace;
import java.util.List;
import java.util.function.Consumer;

/** A policy with a model of its own, ready for one run. */
public record Contender(String policy, Trace trace, Model model, Scaler scaler) {

    /** How a run went, with curves for each view that was asked for. */
    public record Result(String policy, Score score, List<Curves> curves) {}

    public Result run(List<View> views, Consumer<Row> each) {
        List<Curves> curves = views.stream().map(Curves::new).toList();
        Score score = Backtest.run(model, trace, scaler, row -> {
            for (Curves one : curves) {
                one.add(row);
            }
            each.accept(row);
            return true;
        });
        return new Result(policy, score, curves);
    }
}
