package dev.ballast.bench.models;

import dev.ballast.simulator.JobShape;
import dev.ballast.testbed.FlinkSessionCluster;
import dev.ballast.testbed.KafkaBroker;
import dev.ballast.testbed.KeyCount;
import dev.ballast.testbed.TopicLoad;
import dev.ballast.testbed.Workload;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/**
 * A stateful job on Kafka in Flink's reactive mode, which grows when a TaskManager is started. It is measured from
 * outside: its backlog is what was sent and is not yet counted in its output.
 */
final class RealJob implements Subject {
    /** The job sleeps for each record, so its rate is near this however busy the machine is. */
    private static final double PACE = 200;

    /** By default Flink would wait a minute for more TaskManagers, which is half the course. */
    private static final Map<String, String> PROMPT = Map.of(
            "jobmanager.adaptive-scheduler.executing.resource-stabilization-timeout", "1s",
            "jobmanager.adaptive-scheduler.executing.cooldown-after-rescaling", "1s");

    private static final int PARTITIONS = 8;
    private static final double SATURATING = 1.2;
    private static final Duration CALIBRATION = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final FlinkSessionCluster flink;
    private final TopicLoad load;
    private final KafkaConsumer<String, String> output;
    private final Map<String, Long> counted = new HashMap<>();
    private CompletableFuture<Void> growth = CompletableFuture.completedFuture(null);
    private double rate = PACE;
    private long grownAt = Long.MAX_VALUE;
    private long progressAt;
    private long stoppedAt;
    private long stopMillis;

    private RealJob(FlinkSessionCluster flink, TopicLoad load, KafkaConsumer<String, String> output) {
        this.flink = flink;
        this.load = load;
        this.output = output;
    }

    static Comparison compare() throws InterruptedException {
        try (KafkaBroker kafka = KafkaBroker.start()) {
            Workload workload = Workload.create(kafka, "models", PARTITIONS, PACE);
            Map<String, Object> consumer =
                    Map.of("bootstrap.servers", kafka.bootstrap(), "auto.offset.reset", "earliest");
            try (FlinkSessionCluster flink = workload.startReactive(1, PROMPT);
                    TopicLoad load = TopicLoad.start(kafka, workload.inputTopic(), 0);
                    var output = new KafkaConsumer<>(consumer, new StringDeserializer(), new StringDeserializer())) {
                output.assign(List.of(new TopicPartition(workload.outputTopic(), 0)));
                return new RealJob(flink, load, output).run();
            }
        }
    }

    private Comparison run() throws InterruptedException {
        catchUp();
        step(SATURATING, Instant.now().plus(Course.STEP));
        long before = done();
        step(SATURATING, Instant.now().plus(CALIBRATION));
        rate = (double) (done() - before) / CALIBRATION.toSeconds();
        catchUp();

        List<Reading> real = Course.run(this);
        growth.join();
        JobShape shape = JobShape.DEFAULT.withTimes(Math.max(0, stoppedAt - grownAt), stopMillis);
        return new Comparison(
                real, Course.run(new Modelled(shape, rate)), rate, shape.startMillis(), shape.restartMillis());
    }

    @Override
    public Reading step(double multiple, Instant end) {
        load.setRate(multiple * rate);
        long oldestMillis = 0;
        while (Instant.now().isBefore(end)) {
            for (ConsumerRecord<String, String> record : output.poll(POLL)) {
                // An output record keeps the time of its input.
                oldestMillis = isNews(record) ? Math.max(oldestMillis, progress() - record.timestamp()) : oldestMillis;
            }
        }
        long sent = load.sent().values().stream().mapToLong(KeyCount::count).sum();
        return new Reading((double) (sent - done()), oldestMillis / 1000.0, 0, 0);
    }

    @Override
    public void grow() {
        grownAt = System.currentTimeMillis();
        growth = CompletableFuture.runAsync(flink::addTaskManager);
    }

    private void catchUp() {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (step(Course.CALM, Instant.now().plus(Course.STEP)).waiting() > PACE / 4) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("The job does not keep up with a calm load:\n" + flink.logs());
            }
        }
    }

    private long done() {
        return counted.values().stream().mapToLong(Long::longValue).sum();
    }

    /** After a restart the job counts again what came after its checkpoint, which is no progress. */
    private boolean isNews(ConsumerRecord<String, String> record) {
        long count = Long.parseLong(record.value().split(" ", 3)[1]);
        long before = counted.getOrDefault(record.key(), 0L);
        counted.put(record.key(), Math.max(before, count));
        return count > before;
    }

    /** The restart is the longest time without progress after the growth. Returns the time now. */
    private long progress() {
        long now = System.currentTimeMillis();
        if (now > grownAt && now - progressAt > stopMillis) {
            stoppedAt = progressAt;
            stopMillis = now - progressAt;
        }
        progressAt = now;
        return now;
    }
}
