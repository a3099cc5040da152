package dev.ballast.jobs;

import static dev.ballast.jobs.Streams.named;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ballast.sinks.journal.IndexSink;
import dev.ballast.sinks.journal.JournalIndex;
import dev.ballast.state.config.OwnJobs;
import dev.ballast.state.sample.RawSample;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * Copies the journal to Elasticsearch. It is a job of its own because a sink that retries a dead store stops its
 * job's checkpoints and actions, and the dead store may be the cluster that the controller is rescuing.
 */
public final class IndexerJob {
    public static final String NAME = OwnJobs.INDEXER;

    private IndexerJob() {}

    public static void build(DataStream<RawSample> journal, JournalIndex index) {
        Streams.to(
                named("lines", journal.map(raw -> new String(raw.bytes(), UTF_8))),
                "journal-index",
                new IndexSink(index));
    }
}
