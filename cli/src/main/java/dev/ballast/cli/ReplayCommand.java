package dev.ballast.cli;

import static java.util.stream.Collectors.joining;

import dev.ballast.cli.embedded.EmbeddedFlink;
import dev.ballast.cli.embedded.Handle;
import dev.ballast.jobs.ControllerJob;
import dev.ballast.jobs.Streams;
import dev.ballast.jobs.config.ConfigFile;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.sinks.act.Acting;
import dev.ballast.sources.feed.Feed;
import dev.ballast.sources.feed.LineFeed;
import dev.ballast.state.Words;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.JournalEntry;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.RawSample;
import dev.ballast.state.sample.SetAside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Runs the controller job over a file. */
@Command(name = "replay", description = "Prints the decisions for recorded samples. Never acts.")
final class ReplayCommand implements Callable<Integer> {
    private static final int MOST_PARALLEL = 32;

    @ParentCommand
    private Ballast ballast;

    @Option(names = "--config", paramLabel = "FILE", required = true, description = "The configuration.")
    private Path configFile;

    @Parameters(
            paramLabel = "METRICS",
            description = "A file of samples, one JSON object a line, or - for standard input.")
    private String metrics;

    @Option(names = "--all", description = "Adds every hold.")
    private boolean all;

    @Option(names = "--parallelism", paramLabel = "N", description = "1 to 32. The result is the same at any.")
    private int parallelism = 1;

    private final Map<SetAside.Cause, AtomicLong> setAside = new ConcurrentSkipListMap<>();
    private final AtomicLong evaluations = new AtomicLong();

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        Console console = ballast.console();
        Catalog<TargetRules> rules = ConfigFile.load(configFile).rules().map(TargetRules::adviceOnly);
        Path file = Path.of(metrics.equals("-") ? "/dev/stdin" : metrics);
        if (Files.isDirectory(file) || !Files.isReadable(file)) {
            throw new ConfigException(
                    metrics + ": " + (Files.exists(file) ? "is not a file that can be read" : "there is no such file"));
        }
        if (parallelism < 1 || parallelism > MOST_PARALLEL) {
            throw new ConfigException("--parallelism is " + parallelism + "; accepted: 1 to " + MOST_PARALLEL);
        }
        try (DecisionSpool spool = new DecisionSpool();
                EmbeddedFlink flink = new EmbeddedFlink(parallelism)) {
            StreamExecutionEnvironment env = EmbeddedFlink.environment(new Configuration(), parallelism);
            LinkedReplay links = new LinkedReplay(rules);
            ControllerJob.Outputs outputs =
                    ControllerJob.build(Lines.of(file, links, flink, env), rules, Acting.NEVER, false);
            Streams.to(outputs.steps(), "steps", flink.sink(step -> keep(step, spool, console)));
            Streams.to(outputs.setAside(), "set-aside", flink.sink(bad -> report(bad, console)));
            flink.submit(ControllerJob.NAME, env).end().get();
            spool.printInOrder(console.out());
            links.warning().ifPresent(console::note);
            summarise(spool.size(), console);
        }
        return 0;
    }

    private void keep(Step step, DecisionSpool spool, Console console) throws IOException {
        evaluations.incrementAndGet();
        keep(step.decision(), spool, console);
        keep(step.shadow(), spool, console);
    }

    private void keep(@Nullable Decision decision, DecisionSpool spool, Console console) throws IOException {
        if (decision != null && (all || decision.action() != Move.HOLD)) {
            spool.add(decision, console.render(JournalEntry.of(decision)));
        }
    }

    private void report(SetAside bad, Console console) {
        setAside.computeIfAbsent(bad.reason(), reason -> new AtomicLong()).incrementAndGet();
        console.note(metrics + ":" + bad.origin().position() + ": set aside, " + Words.code(bad.reason()) + ": "
                + bad.detail());
    }

    private void summarise(long printed, Console console) {
        if (!setAside.isEmpty()) {
            console.note("Set aside: "
                    + setAside.entrySet().stream()
                            .map(count -> count.getValue() + " " + Words.code(count.getKey()))
                            .collect(joining(", "))
                    + ".");
        }
        if (evaluations.get() == 0) {
            throw new ConfigException(metrics
                    + ": has no usable sample; accepted: UTF-8, one JSON object a line, for a configured target");
        }
        if (printed == 0) {
            console.note("No change in " + Words.count((double) evaluations.get(), "evaluation")
                    + ". --all shows why each held.");
        }
    }

    /** A class of its own, since verifying it loads Flink, and every command's class is verified at each start. */
    private static final class Lines {
        static DataStream<RawSample> of(
                Path file, LinkedReplay links, EmbeddedFlink flink, StreamExecutionEnvironment env) {
            Feed<RawSample> lines = new LineFeed(file.toString(), false);
            Handle<LinkedReplay> shared = flink.share(links);
            Feed<RawSample> feed = links.needed() ? out -> shared.get().run(lines, out) : lines;
            return Streams.from(env, "file", feed, RawSample.class).setParallelism(1);
        }
    }
}
