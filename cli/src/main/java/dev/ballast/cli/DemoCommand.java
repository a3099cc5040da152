package dev.ballast.cli;

import static java.util.Objects.requireNonNull;

import dev.ballast.cli.embedded.EmbeddedFlink;
import dev.ballast.cli.embedded.Handle;
import dev.ballast.cli.embedded.SampleQueue;
import dev.ballast.jobs.ControllerJob;
import dev.ballast.jobs.Streams;
import dev.ballast.jobs.config.ConfigFile;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.operators.signal.TargetClock;
import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.Model;
import dev.ballast.simulator.NodeShape;
import dev.ballast.simulator.Spike;
import dev.ballast.simulator.TierShape;
import dev.ballast.sinks.act.Acting;
import dev.ballast.sinks.override.Overrides;
import dev.ballast.state.Words;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.JournalEntry;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.signal.Tick;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** Closes the loop between the real controller job and models of a tier and a streaming job. */
@Command(name = "demo", description = "Runs the controller against a simulated tier and job, in fast time.")
final class DemoCommand implements Callable<Integer> {
    private static final String TIER = "logs";
    private static final String JOB = "clicks";
    private static final Instant START = Instant.parse("2027-01-04T10:00:00Z");
    private static final Duration LENGTH = Duration.ofMinutes(70);
    private static final Spike WRITES = new Spike(7, 56, Duration.ofMinutes(5), Duration.ofMinutes(25));
    private static final Spike RECORDS = new Spike(2500, 12_000, Duration.ofMinutes(12), Duration.ofMinutes(25));
    private static final int WORKERS = 4;
    private static final double WORKER_RATE = 1000;
    private static final NodeShape NODE = NodeShape.ofCores(8).withQueueSize(1000);
    private static final TierShape TIER_SHAPE = TierShape.DEFAULT
            .withStorage(Storage.LOCAL)
            .withZones(3)
            .withNode(NODE)
            .withCopies(36)
            .withRetries(0);

    @ParentCommand
    private Ballast ballast;

    private final Map<String, Model> models = Map.of(
            TIER, TIER_SHAPE.model(TIER, START.toEpochMilli(), Units.SECOND, 3 * NODE.cores(), 1),
            JOB, JobShape.DEFAULT.model(JOB, START.toEpochMilli(), Units.SECOND, WORKERS, WORKER_RATE));
    private final BlockingQueue<Step> steps = new LinkedBlockingQueue<>();
    private final BlockingQueue<Envelope> feedback = new LinkedBlockingQueue<>();

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        Console console = ballast.console();
        console.note(TIER + " is a simulated tier of 3 nodes in 3 zones. " + story(WRITES, "write threads"));
        console.note(
                JOB + " is a simulated job of " + WORKERS + " workers. " + story(RECORDS, "records a second") + "\n");
        // Not a field: every command is made at each start, and this would load Flink for all of them.
        SampleQueue samples = new SampleQueue();
        try (EmbeddedFlink flink = new EmbeddedFlink(1)) {
            CompletableFuture<Void> end = startController(flink, samples).end();
            for (long second = 1; second <= LENGTH.toSeconds(); second++) {
                step(TIER, WRITES, second, samples, end);
                step(JOB, RECORDS, second, samples, end);
            }
            samples.end();
            end.get();
        }
        return 0;
    }

    private static String story(Spike demand, String unit) {
        return "Demand goes from " + Words.number(demand.calm()) + " to " + Words.number(demand.peak()) + " " + unit
                + " at " + START.plus(demand.start()) + ", and back at " + START.plus(demand.end()) + ".";
    }

    private void step(String target, Spike demand, long second, SampleQueue samples, CompletableFuture<Void> end)
            throws InterruptedException, ExecutionException {
        for (Sample sample : requireNonNull(models.get(target)).step(demand.at(Duration.ofSeconds(second)))) {
            samples.put(sample);
        }
        long tick = second * Units.SECOND - TargetClock.LATENESS_MILLIS;
        if (tick > 0 && tick % Tick.INTERVAL_MILLIS == 0) {
            awaitTick(ballast.console(), samples, end);
        }
    }

    private EmbeddedFlink.Job startController(EmbeddedFlink flink, SampleQueue samples) {
        List<String> act = List.of("grow", "shrink");
        Map<String, Object> targets = Map.of(
                TIER, Map.of("type", "elasticsearch", "policy", "ingest-load", "act", act, "max_nodes", 12),
                JOB, Map.of("type", "flink", "policy", "backlog", "act", act, "max_workers", 40));
        Catalog<TargetRules> rules =
                ConfigFile.of(Path.of("demo"), Map.of("targets", targets)).rules();
        Handle<Map<String, Model>> shared = flink.share(models);
        Acting acting = new Acting(
                name -> Optional.of((action, lastCheck) -> {
                    lastCheck.run();
                    return requireNonNull(shared.get().get(name)).apply(action);
                }),
                Overrides.NONE,
                () -> requireNonNull(shared.get().get(TIER)).time());

        Configuration settings = new Configuration();
        settings.set(ExecutionOptions.BUFFER_TIMEOUT, Duration.ZERO);
        StreamExecutionEnvironment env = EmbeddedFlink.environment(settings, 1);
        ControllerJob.Outputs outputs = ControllerJob.build(samples.into(flink, env), rules, acting, false);
        Streams.to(outputs.steps(), "steps", flink.sink(steps::put));
        Streams.to(outputs.feedback(), "feedback", flink.sink(feedback::put));
        return flink.submit(ControllerJob.NAME, env);
    }

    /** Simulated time stands still until the controller has answered, so every run tells the same story. */
    private void awaitTick(Console console, SampleQueue samples, CompletableFuture<Void> end)
            throws InterruptedException, ExecutionException {
        Step step = next(steps, end);
        if (step.news()) {
            console.print(JournalEntry.of(step.decision()));
        }
        if (step.action() != null) {
            Outcome outcome = requireNonNull(next(feedback, end).outcome());
            samples.put(outcome);
            // As JSON the demo's result is its decisions, in the form that replay gives them.
            if (console.format() == Console.Format.TEXT) {
                console.print(JournalEntry.of(outcome));
            }
        }
    }

    private static <T> T next(BlockingQueue<T> queue, CompletableFuture<Void> end)
            throws InterruptedException, ExecutionException {
        while (true) {
            T next = queue.poll(1, TimeUnit.SECONDS);
            if (next != null) {
                return next;
            }
            if (end.isCompletedExceptionally()) {
                end.get();
            }
        }
    }
}
