package dev.ballast.bench.placement;

import dev.ballast.bench.Replay;
import dev.ballast.state.Json;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardStatus;
import dev.ballast.state.sample.SurveyPage;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What one survey costs the controller job, from its bytes to its decision, without the solve. It is the difference
 * between the times of two replays, so the start of the JVM and Flink drops out.
 *
 * @param megabytes the size of one survey's records
 */
record SurveyCost(int copies, int records, double megabytes, double seconds) {
    private static final String TARGET = ShardStatus.targetOf("logs");
    private static final long START = Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();
    private static final int FEW = 6;
    private static final int MANY = 36;

    static SurveyCost measure(Snapshot cluster) throws IOException, InterruptedException {
        Path config = Files.writeString(
                Files.createTempFile("ballast-bench", ".yaml"), "targets: {logs: {type: elasticsearch}}");
        Path samples = Files.createTempFile("ballast-bench", ".jsonl");
        try {
            write(cluster, FEW, samples);
            double few = Replay.time(config, samples);
            int records = write(cluster, MANY, samples);
            double many = Replay.time(config, samples);
            return new SurveyCost(
                    cluster.shards().size(),
                    records,
                    (double) Files.size(samples) / MANY / Units.MB,
                    (many - few) / (MANY - FEW));
        } finally {
            Files.delete(config);
            Files.delete(samples);
        }
    }

    /** Writes a survey a minute, each a window of its own, and returns the pages of one. */
    private static int write(Snapshot cluster, int surveys, Path file) throws IOException {
        List<IndexInfo> indices = cluster.shards().stream()
                .map(Copy::index)
                .distinct()
                .map(name -> new IndexInfo(
                        name, Map.of("index.creation_date", Long.toString(START)), name.endsWith("0"), null))
                .toList();
        int pages = 0;
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int minute = 0; minute < surveys; minute++) {
                long time = START + minute * Units.MINUTE;
                long age = Units.DAY + minute * Units.MINUTE;
                List<CopyReading> copies = cluster.shards().stream()
                        .map(copy -> new CopyReading(
                                copy.index(),
                                copy.shard(),
                                copy.primary(),
                                copy.node(),
                                null,
                                copy.bytes(),
                                (long) (copy.searchHeat() * age),
                                (long) (copy.writeHeat() * age),
                                null))
                        .toList();
                List<Survey> parts =
                        SurveyPage.split(new Survey(time, cluster.settings(), cluster.nodes(), indices, copies));
                pages = parts.size();
                for (int page = 1; page <= pages; page++) {
                    out.write(Json.MAPPER.writeValueAsString(
                                    new SurveyPage(TARGET, time, page, pages, Units.MINUTE, parts.get(page - 1)))
                            + "\n");
                }
                ShardHealth green = new ShardHealth(ShardHealth.Status.GREEN, true);
                out.write(Json.MAPPER.writeValueAsString(
                                new ShardStatus(TARGET, time, green, ShardStatus.Balancer.CLUSTER))
                        + "\n");
            }
        }
        return pages;
    }
}
