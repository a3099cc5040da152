package dev.ballast.cli.simulate;

import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.NodeShape;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.Shape;
import dev.ballast.simulator.TierShape;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Units;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that describe the simulated target. */
public final class ModelOptions {
    private static final List<String> FOR_A_JOB =
            List.of("--restart-time", "--scaling-exponent", "--skew", "--min-workers", "--max-workers");
    private static final List<String> FOR_A_TIER = List.of("--storage", "--zones", "--node-cores", "--min-nodes");
    private static final int MOST_WORKERS = 10_000;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--target",
            paramLabel = "KIND",
            description = "flink (the default) or elasticsearch. A tier's workers are its cores.")
    private Target target = Target.FLINK;

    @Option(
            names = "--worker-rate",
            paramLabel = "R",
            description = "The records a second that one worker handles. The demand is then taken as it stands, in"
                    + " records a second. Default: the trace is scaled so that its 99.9th percentile needs 64 workers.")
    private @Nullable Double workerRate;

    @Option(names = "--price", paramLabel = "AMOUNT", description = "What a worker costs an hour.")
    private @Nullable Double price;

    @Option(
            names = "--start-time",
            paramLabel = "TIME",
            description =
                    "How long a new worker or node is paid for before it can be used. Default: 45s for a job, 1m for a tier.")
    private @Nullable String startTime;

    @Option(
            names = "--restart-time",
            paramLabel = "TIME",
            description = "Job: how long a rescale stops all processing. Default: 40s.")
    private @Nullable String restartTime;

    @Option(
            names = "--scaling-exponent",
            paramLabel = "X",
            description = "Job: n workers do the work of n to this power. Default: 1.")
    private double exponent = JobShape.DEFAULT.exponent();

    @Option(
            names = "--skew",
            paramLabel = "S",
            description = "Job: the busiest worker gets 1 + S times the mean share. Default: 0.")
    private double skew = JobShape.DEFAULT.skew();

    @Option(
            names = "--min-workers",
            paramLabel = "N",
            description = "Job: the smallest size. Default: ${DEFAULT-VALUE}.")
    private int minWorkers = JobShape.DEFAULT.minWorkers();

    @Option(
            names = "--max-workers",
            paramLabel = "N",
            description = "Job: the largest size. Default: ${DEFAULT-VALUE}.")
    private int maxWorkers = JobShape.DEFAULT.maxWorkers();

    @Option(names = "--storage", paramLabel = "KIND", description = "Tier: remote (the default) or local.")
    private Storage storage = TierShape.DEFAULT.storage();

    @Option(
            names = "--zones",
            paramLabel = "N",
            description = "Tier: the zones that it is spread over. Default: ${DEFAULT-VALUE}.")
    private int zones = TierShape.DEFAULT.zones();

    @Option(
            names = "--node-cores",
            paramLabel = "N",
            description = "Tier: the cores of a node. Default: ${DEFAULT-VALUE}.")
    private int nodeCores = TierShape.DEFAULT.coresPerNode();

    @Option(
            names = "--min-nodes",
            paramLabel = "N",
            description = "Tier: the smallest size. Default: ${DEFAULT-VALUE}.")
    private int minNodes = TierShape.DEFAULT.minNodes();

    public Target target() {
        return target;
    }

    /** Tells the source whether the trace will be scaled, and only once the options have passed: reading may take long. */
    public Setup setup(Function<Boolean, Trace> source) {
        OptionalDouble rate = optional("--worker-rate", workerRate, 0.001, 1e9);
        OptionalDouble perHour = optional("--price", price, 0, 1e9);
        Shape shape = shape();
        Trace trace = source.apply(rate.isEmpty());
        Scenario scenario = switch (shape) {
            case JobShape job -> Scenario.job(trace, rate, job);
            case TierShape tier -> Scenario.tier(trace, rate, tier);
        };
        return new Setup(
                target,
                scenario,
                rate.isPresent()
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(scenario.trace().peak() / trace.peak()),
                perHour);
    }

    private Shape shape() {
        for (String option : target == Target.FLINK ? FOR_A_TIER : FOR_A_JOB) {
            if (command.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new ConfigException(option + " is not for --target " + Words.code(target));
            }
        }
        try {
            return target == Target.FLINK ? job() : tier();
        } catch (IllegalArgumentException e) {
            throw new ConfigException(Words.cause(e));
        }
    }

    private JobShape job() {
        require("--scaling-exponent", exponent, 0.1, 1);
        require("--skew", skew, 0, 100);
        require("--max-workers", maxWorkers, 1, MOST_WORKERS);
        require("--min-workers", minWorkers, 1, maxWorkers);
        return JobShape.DEFAULT
                .withTimes(
                        millis("--start-time", startTime, JobShape.DEFAULT.startMillis()),
                        millis("--restart-time", restartTime, JobShape.DEFAULT.restartMillis()))
                .withExponent(exponent)
                .withSkew(skew)
                .withLimits(minWorkers, maxWorkers);
    }

    private TierShape tier() {
        require("--zones", zones, 1, 9);
        require("--node-cores", nodeCores, 1, TierShape.MAX_CORES);
        require("--min-nodes", minNodes, 1, TierShape.MAX_CORES);
        TierShape usual = TierShape.DEFAULT.withStorage(storage);
        return new TierShape(
                storage,
                zones,
                NodeShape.ofCores(nodeCores),
                usual.copies(),
                millis("--start-time", startTime, usual.startMillis()),
                usual.moveMillis(),
                usual.retries(),
                minNodes);
    }

    private static long millis(String option, @Nullable String text, long fallback) {
        if (text == null) {
            return fallback;
        }
        return Units.millis(text.equals("0") ? "0s" : text)
                .filter(millis -> millis <= Units.HOUR)
                .orElseThrow(() -> new ConfigException(
                        option + " is " + Words.quote(text) + "; accepted: a duration from 0s to 1h, like 90s or 2m"));
    }

    private static OptionalDouble optional(String option, @Nullable Double value, double least, double most) {
        if (value == null) {
            return OptionalDouble.empty();
        }
        require(option, value, least, most);
        return OptionalDouble.of(value);
    }

    private static void require(String option, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new ConfigException(option + " is " + Figures.significant(value) + "; accepted: "
                    + Figures.significant(least) + " to " + Figures.significant(most));
        }
    }
}
