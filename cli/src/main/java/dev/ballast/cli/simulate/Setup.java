package dev.ballast.cli.simulate;

import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.Model;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.TierShape;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * What is simulated, and how to say so.
 *
 * @param scale what the file's values were multiplied by; empty if they were taken as they stand
 * @param price of a worker for an hour
 */
public record Setup(Target target, Scenario scenario, OptionalDouble scale, OptionalDouble price) {

    /** The trace, its scale and the model, a sentence each. */
    List<String> sentences() {
        Trace trace = scenario.trace();
        String rate = Figures.significant(scenario.workerRate());
        String scaling = scale.isPresent()
                ? "The demand is scaled by " + Figures.significant(scale.getAsDouble())
                        + ", so that its " + (trace.percentile(0.999) > 0 ? "99.9th percentile" : "peak") + " needs 64 "
                        + target.worker + "s of " + rate
                        + " records/s; --worker-rate takes it as it stands."
                : "The demand is taken as it stands, and a " + target.worker + " handles " + rate + " records/s.";
        return List.of(
                "Simulated " + target.noun + " on " + Words.line(trace.name()) + ": "
                        + Figures.duration((double) millis())
                        + ", with a peak of "
                        + Figures.significant(trace.peak()) + " records/s, the work of "
                        + Figures.significant(trace.peak() / scenario.workerRate()) + " " + target.worker + "s.",
                scaling,
                model());
    }

    private String model() {
        return switch (scenario.shape()) {
            case JobShape job ->
                "The job has " + job.minWorkers() + " to " + job.maxWorkers() + " workers, which take "
                        + Words.duration(job.startMillis()) + " to start, and a rescale stops it for "
                        + Words.duration(job.restartMillis()) + "."
                        + (job.exponent() < 1 ? " Its scaling exponent is " + job.exponent() + "." : "")
                        + (job.skew() > 0 ? " Its skew is " + job.skew() + "." : "");
            case TierShape tier ->
                "The tier has " + tier.leastNodes() + " to " + tier.mostNodes() + " nodes of "
                        + Words.count(tier.coresPerNode(), "core") + " in " + Words.count(tier.zones(), "zone")
                        + ", which take "
                        + Words.duration(tier.startMillis()) + " to start, and " + Words.code(tier.storage())
                        + " storage.";
        };
    }

    /** Where the scores will say more about the set-up than about any policy. */
    public List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        Trace trace = scenario.trace();
        int most = scenario.shape().workersFor(Double.POSITIVE_INFINITY);
        Model largest = scenario.model(most);
        largest.step(0);
        double capacity = largest.row().capacity();
        long over = IntStream.range(0, trace.steps())
                .filter(step -> trace.demand(step) > capacity)
                .count();
        if (over > 0) {
            cautions.add(
                    "For " + Figures.percent((double) over / trace.steps()) + " of the time the demand is over the "
                            + Figures.significant(capacity) + " records/s that the largest size, "
                            + Words.count(most, target.worker)
                            + ", can serve, so no policy keeps up then; see --worker-rate"
                            + (target == Target.FLINK ? " and --max-workers." : "."));
        }
        int least = scenario.shape().workersFor(0);
        if (least < most && scenario.shape().workersFor(trace.peak() / scenario.workerRate()) == least) {
            cautions.add("The smallest size, " + Words.count(least, target.worker)
                    + ", serves even the peak, so there is little to decide; see --worker-rate.");
        }
        if (millis() < Units.HOUR) {
            cautions.add("The trace lasts only " + Words.duration(millis())
                    + ", so the scores mostly show how the run began.");
        }
        return cautions;
    }

    private long millis() {
        return scenario.trace().steps() * Trace.STEP_MILLIS;
    }
}
