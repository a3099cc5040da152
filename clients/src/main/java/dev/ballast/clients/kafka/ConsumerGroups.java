package dev.ballast.clients.kafka;

import dev.ballast.clients.RemoteException;
import dev.ballast.state.Words;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;

/** Reads how far consumer groups have got. */
public final class ConsumerGroups implements AutoCloseable {
    private static final Duration DEADLINE = Duration.ofSeconds(5);

    private final KafkaSettings kafka;
    private final Admin admin;

    /** A group's committed offsets and where those partitions end, by partition. */
    public record Offsets(Map<String, Long> committed, Map<String, Long> ends) {}

    public ConsumerGroups(KafkaSettings kafka) {
        this.kafka = kafka;
        this.admin = Admins.open(kafka);
    }

    public Offsets read(String group) {
        String call = "reading the offsets of " + Words.quote(group) + " on " + kafka;
        Map<String, Long> committed = new TreeMap<>();
        Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
        RemoteException.await(call, admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata(), DEADLINE)
                .forEach((partition, offset) -> {
                    if (offset != null) {
                        committed.put(partition.toString(), offset.offset());
                        wanted.put(partition, OffsetSpec.latest());
                    }
                });
        if (committed.isEmpty()) {
            throw RemoteException.unsent(
                    "the consumer group " + Words.quote(group) + " has committed no offsets on " + kafka);
        }
        // Records of an open transaction are not yet there to be read.
        ListOffsetsOptions readable = new ListOffsetsOptions(IsolationLevel.READ_COMMITTED);
        Map<String, Long> ends = new TreeMap<>();
        RemoteException.await(call, admin.listOffsets(wanted, readable).all(), DEADLINE)
                .forEach((partition, end) -> ends.put(partition.toString(), end.offset()));
        return new Offsets(committed, ends);
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
