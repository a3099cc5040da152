package dev.ballast.jobs;

import dev.ballast.jobs.config.Config;
import dev.ballast.sources.feed.CollectorFeed;
import dev.ballast.state.config.OwnJobs;
import dev.ballast.state.sample.Envelope;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Polls the configured clusters and jobs, and writes their samples. */
public final class CollectorJob {
    public static final String NAME = OwnJobs.COLLECTOR;

    private CollectorJob() {}

    public static void build(StreamExecutionEnvironment env, Config config, Sink<Envelope> metrics) {
        Streams.to(
                Streams.from(env, "collect", new CollectorFeed(config.watched()), Envelope.class), "samples", metrics);
    }
}
