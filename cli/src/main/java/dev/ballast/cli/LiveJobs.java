package dev.ballast.cli;

import static java.util.Objects.requireNonNull;

import dev.ballast.cli.embedded.EmbeddedFlink;
import dev.ballast.cli.embedded.SampleQueue;
import dev.ballast.cli.embedded.StateFolder;
import dev.ballast.jobs.CollectorJob;
import dev.ballast.jobs.ControllerJob;
import dev.ballast.jobs.IndexerJob;
import dev.ballast.jobs.Streams;
import dev.ballast.jobs.config.Config;
import dev.ballast.sinks.act.Acting;
import dev.ballast.sinks.journal.JournalFile;
import dev.ballast.sinks.journal.TopicSinks;
import dev.ballast.sinks.override.FileOverrides;
import dev.ballast.sources.decode.TopicSource;
import dev.ballast.sources.feed.LineFeed;
import dev.ballast.state.Words;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.RawSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The controller, collector and indexer on embedded Flink, joined by Kafka or else by a queue and the state folder. */
final class LiveJobs implements AutoCloseable {
    private static final long WATCH_SECONDS = 5;

    private final Config config;
    private final StateFolder folder;
    private final Console console;
    private final EmbeddedFlink flink;
    private final SampleQueue queue = new SampleQueue();
    private final Map<String, EmbeddedFlink.Job> jobs = new LinkedHashMap<>();
    private volatile boolean stopping;

    LiveJobs(Config config, StateFolder folder, Console console) throws IOException {
        this.flink = new EmbeddedFlink(3);
        this.config = config;
        this.folder = folder;
        this.console = console;
    }

    void start() throws IOException {
        Optional<Path> checkpoint = folder.latestCheckpoint();
        console.note(
                checkpoint.isPresent()
                        ? "Carrying on from the state in " + folder.path() + "."
                        : "Keeping state in " + folder.path() + ".");
        config.clusters()
                .forEach(cluster -> console.note("Watching " + cluster.target() + " at " + cluster.endpoint() + "."));
        config.jobs()
                .entries()
                .forEach((name, entry) -> console.note("Watching " + name + " at " + entry.source() + "."));
        List<String> acting = config.rules().entries().entrySet().stream()
                .filter(target -> !target.getValue().act().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        console.note(
                acting.isEmpty()
                        ? "Advice only: nothing will be changed."
                        : "Acting on " + Words.names(acting) + ". To stop that: ballast pause --config " + config.file()
                                + " --state " + folder.path());

        submit(ControllerJob.NAME, folder.carryOnFrom(checkpoint), this::controller);
        if (!config.watched().isEmpty()) {
            Sink<Envelope> metrics = config.kafka()
                    .<Sink<Envelope>>map(TopicSinks::metrics)
                    .orElseGet(() -> flink.sink(envelope -> queue.put(envelope.sample())));
            submit(CollectorJob.NAME, new Configuration(), env -> CollectorJob.build(env, config, metrics));
        }
        if (config.journal().isPresent()) {
            if (config.kafka().isEmpty()) {
                Files.newOutputStream(folder.journal(), StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                        .close();
            }
            submit(
                    IndexerJob.NAME,
                    new Configuration(),
                    env -> IndexerJob.build(journal(env), config.requireJournal()));
        }
    }

    private void controller(StreamExecutionEnvironment env) {
        ControllerJob.Outputs outputs = config.kafka()
                .map(kafka -> ControllerJob.onKafka(env, config, kafka))
                .orElseGet(() -> onFolder(env));
        Streams.to(outputs.journal(), "console", flink.sink(console::print));
    }

    private ControllerJob.Outputs onFolder(StreamExecutionEnvironment env) {
        Acting acting = new Acting(
                config.actuators(), new FileOverrides(folder.overrides().toString()), System::currentTimeMillis);
        ControllerJob.Outputs outputs = ControllerJob.build(queue.into(flink, env), config.rules(), acting, true);
        Streams.to(
                outputs.journal(),
                "journal-file",
                new JournalFile(folder.journal().toString()));
        Streams.to(outputs.feedback(), "feedback-queue", flink.sink(envelope -> queue.offer(envelope.sample())));
        Streams.to(
                outputs.setAside(),
                "set-aside-console",
                flink.sink(bad -> console.note("Set aside, " + Words.code(bad.reason()) + ": " + bad.detail())));
        return outputs;
    }

    private DataStream<RawSample> journal(StreamExecutionEnvironment env) {
        return config.kafka()
                .map(kafka -> Streams.from(env, "journal-topic", TopicSource.journal(kafka)))
                .orElseGet(() -> Streams.from(
                        env, "journal-file", new LineFeed(folder.journal().toString(), true), RawSample.class));
    }

    private void submit(String name, Configuration settings, Consumer<StreamExecutionEnvironment> topology) {
        StreamExecutionEnvironment env = Streams.checkpointed(EmbeddedFlink.environment(settings, 1));
        topology.accept(env);
        jobs.put(name, flink.submit(name, env));
    }

    /** Returns when a job ends. Until then it tells of each restart, which Flink would handle in silence. */
    void watch() throws InterruptedException, ExecutionException {
        CompletableFuture<?> anyEnd = CompletableFuture.anyOf(
                jobs.values().stream().map(EmbeddedFlink.Job::end).toArray(CompletableFuture<?>[]::new));
        Map<String, Long> told = new HashMap<>();
        while (!stopping) {
            try {
                anyEnd.get(WATCH_SECONDS, TimeUnit.SECONDS);
                return;
            } catch (TimeoutException running) {
                jobs.forEach((name, job) -> job.lastFailure().ifPresent(failure -> {
                    if (!Objects.equals(told.put(name, failure.getTimestamp()), failure.getTimestamp())) {
                        console.note(name + " failed and is restarting: " + Words.cause(failure.getException()));
                    }
                }));
            }
        }
        // The process is exiting, and closing the cluster now would cut the last checkpoint short.
        Thread.currentThread().join();
    }

    /** Takes a last checkpoint. Without it the next start loses up to one checkpoint interval. */
    void saveState() {
        stopping = true;
        try {
            requireNonNull(jobs.get(ControllerJob.NAME)).checkpoint().get(WATCH_SECONDS, TimeUnit.SECONDS);
            console.note("Saved the state in " + folder.path() + ".");
        } catch (InterruptedException | ExecutionException | TimeoutException | RuntimeException e) {
            console.note("The next start carries on from the last regular checkpoint: " + Words.cause(e));
        }
    }

    @Override
    public void close() {
        flink.close();
    }
}
