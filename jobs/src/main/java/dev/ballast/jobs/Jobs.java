package dev.ballast.jobs;

import dev.ballast.clients.kafka.KafkaSettings;
import dev.ballast.clients.kafka.Topics;
import dev.ballast.jobs.config.Config;
import dev.ballast.jobs.config.ConfigFile;
import dev.ballast.sinks.journal.TopicSinks;
import dev.ballast.sources.decode.TopicSource;
import dev.ballast.state.config.ConfigException;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The jar's entry point: {@code flink run ballast.jar controller|collector|indexer --config FILE}. */
public final class Jobs {
    private static final List<String> JOBS = List.of("controller", "collector", "indexer");

    private Jobs() {}

    public static void main(String[] args) throws Exception {
        if (args.length != 3 || !JOBS.contains(args[0]) || !args[1].equals("--config")) {
            throw new ConfigException("Usage: flink run ballast.jar " + String.join("|", JOBS) + " --config FILE");
        }
        Config config = ConfigFile.load(Path.of(args[2]));
        config.requireMeansToAct();
        KafkaSettings kafka = config.requireKafka();
        StreamExecutionEnvironment env =
                Streams.checkpointed(Streams.configured(StreamExecutionEnvironment.getExecutionEnvironment()));
        String name = switch (args[0]) {
            case "controller" -> {
                ControllerJob.onKafka(env, config, kafka);
                yield ControllerJob.NAME;
            }
            case "collector" -> {
                config.requireWatched();
                CollectorJob.build(env, config, TopicSinks.metrics(kafka));
                yield CollectorJob.NAME;
            }
            default -> {
                IndexerJob.build(
                        Streams.from(env, "journal-topic", TopicSource.journal(kafka)), config.requireJournal());
                yield IndexerJob.NAME;
            }
        };
        Topics.prepare(kafka);
        env.execute(name);
    }
}
