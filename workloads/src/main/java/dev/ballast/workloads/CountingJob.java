package dev.ballast.workloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.Properties;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;

/** Counts with the DataStream API, in two vertices: the source, and the counter with its sink. */
public final class CountingJob {
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(2);

    private CountingJob() {}

    public static void main(String[] words) throws Exception {
        Arguments arguments = Arguments.parse(words);
        StreamExecutionEnvironment flink = StreamExecutionEnvironment.getExecutionEnvironment();
        flink.setParallelism(1);
        // Padded records fill the network buffers with few records, so a barrier soon gets through a full job.
        flink.enableCheckpointing(CHECKPOINT_INTERVAL.toMillis());
        flink.fromSource(source(arguments), WatermarkStrategy.noWatermarks(), "input")
                .uid("input")
                .keyBy(Tally::keyOf)
                .map(new Counter(new Pace(arguments.recordsPerSecond())))
                .name("count")
                .uid("count")
                .sinkTo(sink(arguments))
                .name("output")
                .uid("output");
        flink.execute(arguments.name());
    }

    /** A job that lost its state resumes at the committed offsets, so its counts come out short. */
    @SuppressWarnings("deprecation") // The connector takes only Kafka's deprecated OffsetResetStrategy.
    private static KafkaSource<String> source(Arguments arguments) {
        Properties settings = new Properties();
        settings.putAll(arguments.consumerSettings());
        return KafkaSource.<String>builder()
                .setBootstrapServers(arguments.bootstrap())
                .setTopics(arguments.input())
                .setProperties(settings)
                .setStartingOffsets(OffsetsInitializer.committedOffsets(OffsetResetStrategy.EARLIEST))
                .setValueOnlyDeserializer(new SimpleStringSchema())
                .build();
    }

    private static KafkaSink<String> sink(Arguments arguments) {
        return KafkaSink.<String>builder()
                .setBootstrapServers(arguments.bootstrap())
                .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
                .setRecordSerializer(KafkaRecordSerializationSchema.<String>builder()
                        .setTopic(arguments.output())
                        .setKeySerializationSchema(
                                (String line) -> Tally.keyOf(line).getBytes(UTF_8))
                        .setValueSerializationSchema(new SimpleStringSchema())
                        .build())
                .build();
    }

    private static final class Counter extends RichMapFunction<String, String> {
        private static final long serialVersionUID = 1L;

        private final Pace pace;
        private transient ValueState<Tally> state;

        Counter(Pace pace) {
            this.pace = pace;
        }

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getState(new ValueStateDescriptor<>("tally", Tally.class));
        }

        @Override
        public String map(String line) throws IOException {
            pace.spendOneRecord();
            Tally tally = Tally.after(state.value(), line);
            state.update(tally);
            return tally.line(Tally.keyOf(line));
        }
    }
}
