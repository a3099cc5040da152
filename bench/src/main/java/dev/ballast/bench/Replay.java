package dev.ballast.bench;

import static java.util.stream.Collectors.joining;

import dev.ballast.testbed.Checkout;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The wall time of {@code ./ballast replay}, start-up included, on generated files of several shapes. */
public final class Replay {
    private static final long START = Instant.parse("2027-01-04T00:00:00Z").toEpochMilli();
    private static final int RUNS = 3;
    private static final int JOB_SECONDS = 5;

    /** Tiers of this many nodes, sampled each second, or jobs of this many vertices, sampled each tick. */
    private record Shape(String name, boolean jobs, int targets, int parts, int seconds) {
        long samples() {
            return jobs ? (long) targets * seconds / JOB_SECONDS : (long) targets * (parts + 1) * seconds;
        }
    }

    private Replay() {}

    static Map<String, Object> measure() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("ballast-bench");
        Path config = Files.writeString(
                folder.resolve("ballast.yaml"),
                "targets: {'tier-*': {type: elasticsearch, storage: remote}, 'job-*': {type: flink}}");
        Path samples = folder.resolve("samples.jsonl");
        Map<String, Object> results = new HashMap<>();
        try {
            for (Shape shape : List.of(
                    new Shape("3_nodes_1_hour", false, 1, 3, 3600),
                    new Shape("30_nodes_1_day", false, 1, 30, 86_400),
                    new Shape("750_nodes_1_hour", false, 1, 750, 3600),
                    new Shape("1000_tiers_10_minutes", false, 1000, 3, 600),
                    new Shape("1_job_1_day", true, 1, 0, 86_400),
                    new Shape("1000_jobs_1_hour", true, 1000, 0, 3600),
                    new Shape("100_jobs_of_20_vertices_1_hour", true, 100, 20, 3600),
                    new Shape("1_job_of_1000_vertices_1_hour", true, 1, 1000, 3600))) {
                if (shape.jobs()) {
                    writeJobs(shape, samples);
                } else {
                    writeTiers(shape, samples);
                }
                double[] seconds = new double[RUNS];
                for (int run = 0; run < RUNS; run++) {
                    seconds[run] = time(config, samples);
                }
                Arrays.sort(seconds);
                double median = seconds[RUNS / 2];
                System.err.println(shape.name() + ": " + median + " s");
                results.put(shape.name(), Map.of("samples", shape.samples(), "seconds", median));
            }
        } finally {
            for (Path file : List.of(config, samples, folder)) {
                Files.deleteIfExists(file);
            }
        }
        return results;
    }

    /** In seconds. */
    public static double time(Path config, Path samples) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = new ProcessBuilder(
                        Checkout.file("ballast").toString(),
                        "replay",
                        "--config",
                        config.toString(),
                        samples.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IllegalStateException("replay ended with status " + status);
        }
        return Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000.0;
    }

    /** Load that rises and falls once an hour. The writers add seeded noise. */
    private static double level(int second) {
        return 0.5 + 0.5 * Math.sin(2 * Math.PI * second / 3600);
    }

    private static void writeJobs(Shape shape, Path file) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int second = 0; second < shape.seconds(); second += JOB_SECONDS) {
                for (int target = 0; target < shape.targets(); target++) {
                    double load = Math.min(100, Math.round(110 * level(second) * random.nextDouble(0.9, 1.1))) / 100.0;
                    out.write("{\"kind\":\"job\",\"target\":\"job-" + target + "\",\"time\":" + (START + second * 1000L)
                            + ",\"workers\":20,\"throughput\":" + 20_000 * load + ",\"backlog\":"
                            + random.nextInt(load == 1 ? 4_000_000 : 100) + ",\"cpu\":" + load
                            + vertices(shape.parts(), load) + "}\n");
                }
            }
        }
    }

    private static String vertices(int count, double busy) {
        return count == 0
                ? ""
                : IntStream.range(0, count)
                        .mapToObj(i -> "{\"name\":\"step-" + i
                                + "\",\"input\":\"keyed\",\"parallelism\":20,\"wanted\":20,\"max_parallelism\":720,\"lockstep\":"
                                + i + ",\"slot_group\":0,\"load\":{\"rate\":1000,\"busy\":" + busy
                                + ",\"back_pressured\":0}}")
                        .collect(joining(",", ",\"vertices\":[", "]"));
    }

    private static void writeTiers(Shape shape, Path file) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        String nodes = IntStream.range(0, shape.parts())
                .mapToObj(node -> "\"es-" + node + "\"")
                .collect(joining(","));
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int second = 0; second < shape.seconds(); second++) {
                double level = level(second);
                for (int target = 0; target < shape.targets(); target++) {
                    String head = ",\"target\":\"tier-" + target + "\",\"time\":\""
                            + Instant.ofEpochMilli(START + second * 1000L) + "\",";
                    out.write("{\"kind\":\"cluster\"" + head + "\"nodes\":[" + nodes
                            + "],\"node_memory_gb\":64,\"indices\":40,\"shards\":200,\"mapping_bytes\":2000000}\n");
                    for (int node = 0; node < shape.parts(); node++) {
                        long active = Math.min(32, Math.round(34 * level * random.nextDouble(0.8, 1.2)));
                        out.write("{\"kind\":\"node\"" + head + "\"node\":\"es-" + node
                                + "\",\"pools\":{\"write\":{\"size\":32,\"active\":" + active + ",\"queue\":"
                                + (active == 32 ? random.nextInt(1000) : 0) + ",\"task_ms\":200}}}\n");
                    }
                }
            }
        }
    }
}
