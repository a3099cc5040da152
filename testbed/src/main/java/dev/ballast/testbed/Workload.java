package dev.ballast.testbed;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One job of the {@code workloads} module with its two topics. It counts what a {@link TopicLoad} sends. */
public final class Workload {
    private static final String FLINK_JOB = "dev.ballast.workloads.CountingJob";
    private static final String BEAM_PIPELINE = "dev.ballast.workloads.CountingPipeline";

    private final KafkaBroker kafka;
    private final String name;
    private final double recordsPerSecond;

    private Workload(KafkaBroker kafka, String name, double recordsPerSecond) {
        this.kafka = kafka;
        this.name = name;
        this.recordsPerSecond = recordsPerSecond;
    }

    /**
     * Creates the topics.
     *
     * @param name the name of the job and of its consumer group
     * @param recordsPerSecond what one counting subtask can do
     */
    public static Workload create(KafkaBroker kafka, String name, int partitions, double recordsPerSecond) {
        Workload workload = new Workload(kafka, name, recordsPerSecond);
        kafka.createTopic(workload.inputTopic(), partitions);
        kafka.createTopic(workload.outputTopic(), 1);
        return workload;
    }

    public String inputTopic() {
        return name + "-input";
    }

    /** Submits the DataStream job and returns its id. */
    public String submitFlink(FlinkSessionCluster flink) {
        return flink.run(jar(), FLINK_JOB, arguments());
    }

    /** Submits the Beam pipeline, with options such as {@code --maxParallelism=8}, and returns its job's id. */
    public String submitBeam(FlinkSessionCluster flink, String... options) {
        return flink.run(
                jar(),
                BEAM_PIPELINE,
                Stream.concat(arguments().stream(), Stream.of(options)).toList());
    }

    /** Starts an application cluster in reactive mode, with one TaskManager, that runs the DataStream job. */
    public FlinkSessionCluster startReactive(int slots, Map<String, String> configuration) {
        return FlinkSessionCluster.startReactive(slots, configuration, jar(), FLINK_JOB, arguments());
    }

    /** The job's last word on each key. It comes to equal {@link TopicLoad#sent()} only if the state is exact. */
    public Map<String, KeyCount> counts() {
        Map<String, KeyCount> counts = new TreeMap<>();
        for (String line : kafka.read(outputTopic())) {
            String[] words = line.split(" ", 3);
            counts.put(words[0], new KeyCount(Long.parseLong(words[1]), Long.parseLong(words[2])));
        }
        return counts;
    }

    public String outputTopic() {
        return name + "-output";
    }

    private List<String> arguments() {
        return List.of(kafka.bootstrap(), inputTopic(), outputTopic(), name, Double.toString(recordsPerSecond));
    }

    private static Path jar() {
        return Checkout.file("workloads/target/workloads.jar").toAbsolutePath();
    }
}
