package dev.ballast.sources.flink;

import dev.ballast.clients.kafka.KafkaSettings;
import dev.ballast.state.config.Section;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How an entry's backlog is read, where its sources' own metrics are not enough.
 *
 * @param group a consumer group on that Kafka, in which {@code {name}} stands for the job's name
 * @param recordBytes turns a backlog in bytes into records, or is 0 for a size that is measured
 */
public record BacklogSource(
        @Nullable String group, @Nullable KafkaSettings kafka, long recordBytes) implements Serializable {
    public static BacklogSource read(Section entry, Optional<KafkaSettings> usualKafka) {
        long recordBytes = entry.bytes("record_size", 0);
        Optional<String> group = entry.text("consumer_group");
        if (group.isEmpty()) {
            return new BacklogSource(null, null, recordBytes);
        }
        KafkaSettings kafka = entry.has("kafka")
                ? KafkaSettings.read(entry.section("kafka"))
                : usualKafka.orElseThrow(() -> entry.problem(
                        "consumer_group", "needs a kafka section, in this entry or at the top of the file"));
        return new BacklogSource(group.get(), kafka, recordBytes);
    }

    public Optional<String> groupOf(String job) {
        return Optional.ofNullable(group).map(template -> template.replace("{name}", job));
    }
}
