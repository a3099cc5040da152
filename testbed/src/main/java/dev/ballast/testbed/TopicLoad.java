package dev.ballast.testbed;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Writes {@code "key sequence padding"} to a topic at a set rate, evenly over its partitions. A key stays in one
 * partition and its sequence starts at 1, so a topic takes only one load.
 */
public final class TopicLoad implements AutoCloseable {
    /** Flink sizes its buffers in bytes. Large records keep the backlog in Kafka, where it is measured. */
    private static final int VALUE_BYTES = 2048;

    /** Enough that Flink's hashing gives every subtask about the same share. */
    private static final int KEYS_PER_PARTITION = 256;

    /** The producer's batches are the least that a consumer can fetch. */
    private static final int BATCH_BYTES = 16_384;

    private static final Duration PERIOD = Duration.ofMillis(50);

    private final KafkaProducer<String, String> producer;
    private final String topic;
    private final int partitions;
    private final Map<String, Long> sequences = new TreeMap<>();
    private final Repeater repeater;
    private double recordsPerSecond;
    private double recordsDue;
    private long lastNanos = System.nanoTime();
    private long total;

    private TopicLoad(KafkaBroker kafka, String topic, double recordsPerSecond) {
        this.topic = topic;
        setRate(recordsPerSecond);
        partitions = kafka.partitions(topic);
        producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", kafka.bootstrap(), "batch.size", BATCH_BYTES),
                new StringSerializer(),
                new StringSerializer());
        repeater = new Repeater("load-" + topic, PERIOD, this::step);
    }

    /** The topic must exist. */
    public static TopicLoad start(KafkaBroker kafka, String topic, double recordsPerSecond) {
        return new TopicLoad(kafka, topic, recordsPerSecond);
    }

    /** After a rate of 0, {@link #sent()} stays as it is. */
    public synchronized void setRate(double recordsPerSecond) {
        if (recordsPerSecond < 0) {
            throw new IllegalArgumentException("A rate cannot be " + recordsPerSecond);
        }
        this.recordsPerSecond = recordsPerSecond;
    }

    /** What the broker has acknowledged, by key. Works after close too. */
    public synchronized Map<String, KeyCount> sent() {
        repeater.rethrowFailure();
        Map<String, KeyCount> sent = new TreeMap<>();
        sequences.forEach((key, last) -> sent.put(key, KeyCount.exactly(last)));
        return sent;
    }

    @Override
    public void close() {
        try {
            repeater.close();
        } finally {
            producer.close(Duration.ZERO);
        }
    }

    /** Goes by the time that has passed, so a late step does not lower the rate. */
    private synchronized boolean step() {
        long now = System.nanoTime();
        recordsDue += recordsPerSecond * (now - lastNanos) / 1e9;
        lastNanos = now;
        List<Future<RecordMetadata>> answers = new ArrayList<>();
        for (; recordsDue >= 1; recordsDue--) {
            answers.add(producer.send(nextRecord()));
        }
        answers.forEach(answer -> Unchecked.run(answer::get));
        return true;
    }

    private ProducerRecord<String, String> nextRecord() {
        int index = (int) (total++ % ((long) partitions * KEYS_PER_PARTITION));
        String key = "key-" + index;
        String head = key + " " + sequences.merge(key, 1L, Long::sum) + " ";
        return new ProducerRecord<>(topic, index % partitions, key, head + "x".repeat(VALUE_BYTES - head.length()));
    }
}
