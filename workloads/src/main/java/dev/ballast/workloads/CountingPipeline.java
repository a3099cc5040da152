package dev.ballast.workloads;

import java.time.Duration;
import java.util.Map;
import org.apache.beam.runners.flink.FlinkPipelineOptions;
import org.apache.beam.runners.flink.FlinkRunner;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.SerializableCoder;
import org.apache.beam.sdk.io.kafka.KafkaIO;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.state.StateSpec;
import org.apache.beam.sdk.state.StateSpecs;
import org.apache.beam.sdk.state.ValueState;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.KV;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Counts with Beam on the Flink runner. Words after the five arguments are Beam's pipeline options. */
public final class CountingPipeline {
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(2);

    private CountingPipeline() {}

    public static void main(String[] words) {
        Arguments arguments = Arguments.parse(words);
        Pipeline pipeline = Pipeline.create(options(arguments));
        pipeline.apply("input", source(arguments).withoutMetadata())
                .apply("count", ParDo.of(new Counter(new Pace(arguments.recordsPerSecond()))))
                .apply("output", sink(arguments));
        pipeline.run();
    }

    private static FlinkPipelineOptions options(Arguments arguments) {
        FlinkPipelineOptions options = PipelineOptionsFactory.fromArgs(
                        arguments.options().toArray(String[]::new))
                .as(FlinkPipelineOptions.class);
        options.setRunner(FlinkRunner.class);
        options.setJobName(arguments.name());
        options.setStreaming(true);
        options.setAttachedMode(false);
        options.setCheckpointingInterval(CHECKPOINT_INTERVAL.toMillis());
        return options;
    }

    private static KafkaIO.Read<String, String> source(Arguments arguments) {
        return KafkaIO.<String, String>read()
                .withBootstrapServers(arguments.bootstrap())
                .withTopic(arguments.input())
                .withConsumerConfigUpdates(Map.copyOf(arguments.consumerSettings()))
                .withKeyDeserializer(StringDeserializer.class)
                .withValueDeserializer(StringDeserializer.class)
                .commitOffsetsInFinalize();
    }

    private static KafkaIO.Write<String, String> sink(Arguments arguments) {
        return KafkaIO.<String, String>write()
                .withBootstrapServers(arguments.bootstrap())
                .withTopic(arguments.output())
                .withKeySerializer(StringSerializer.class)
                .withValueSerializer(StringSerializer.class);
    }

    static final class Counter extends DoFn<KV<String, String>, KV<String, String>> {
        private static final long serialVersionUID = 1L;
        private static final String TALLY = "tally";

        @StateId(TALLY)
        final StateSpec<ValueState<Tally>> tallies = StateSpecs.value(SerializableCoder.of(Tally.class));

        private final Pace pace;

        Counter(Pace pace) {
            this.pace = pace;
        }

        @ProcessElement
        public void count(
                @Element KV<String, String> element,
                @StateId(TALLY) ValueState<Tally> state,
                OutputReceiver<KV<String, String>> output) {
            pace.spendOneRecord();
            Tally tally = Tally.after(state.read(), element.getValue());
            state.write(tally);
            output.output(KV.of(element.getKey(), tally.line(element.getKey())));
        }
    }
}
