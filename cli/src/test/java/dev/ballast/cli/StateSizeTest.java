package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.control.Controller;
import dev.ballast.operators.control.JobRules;
import dev.ballast.operators.signal.MemorySignalStore;
import dev.ballast.operators.signal.TargetClock;
import dev.ballast.state.Json;
import dev.ballast.state.config.Section;
import dev.ballast.state.control.ControlState;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.signal.Tick;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.flink.api.common.serialization.SerializerConfigImpl;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateSizeTest {
    private static final TypeSerializer<ControlState> STORED =
            TypeInformation.of(ControlState.class).createSerializer(new SerializerConfigImpl());

    /** Demand that falls all the time fills the gate with different sizes. Each tick starts from the stored bytes. */
    @ParameterizedTest
    @CsvSource({"adaptive, backlog, 0", "backlog, adaptive, 3", "adaptive, backlog, 30"})
    void whatATargetLearnsFitsIn16KilobytesAndSurvivesBeingStored(String policy, String shadow, int vertices)
            throws Exception {
        JobRules rules =
                JobRules.read(new Section(Path.of("test.yaml"), Map.of("policy", policy, "shadow", shadow)), null);
        List<Tick> ticks = new ArrayList<>();
        TargetClock clock = new TargetClock("job", new MemorySignalStore(), ticks::add, _ -> {});
        for (int step = 0; step < 1500; step++) {
            clock.accept(Envelope.of(sample(step, vertices)));
        }
        ControlState kept = ControlState.START;
        ControlState restored = ControlState.START;
        DataOutputSerializer bytes = new DataOutputSerializer(1 << 14);

        for (Tick tick : ticks) {
            Controller.Result expected = Controller.decide(tick, kept, rules);
            Controller.Result actual = Controller.decide(tick, restored, rules);
            assertThat(actual.step()).isEqualTo(expected.step());
            kept = expected.state();
            bytes.clear();
            STORED.serialize(actual.state(), bytes);
            restored = STORED.deserialize(new DataInputDeserializer(bytes.getCopyOfBuffer()));
            assertThat(bytes.length()).isLessThanOrEqualTo(16_000);
        }
        assertThat(restored.learned().forecast().horizons())
                .allMatch(horizon -> horizon.open().size() >= 2);
        assertThat(restored.policy().gate().asked()).hasSizeGreaterThan(3);
    }

    private static Sample sample(int step, int vertices) {
        double load = (1500 - step) / 2500.0;
        String graph = IntStream.range(0, vertices)
                .mapToObj(vertex -> """
                        {"name":"v%d","input":"other","parallelism":2000,"wanted":2000,"max_parallelism":32768,
                         "lockstep":%1$d,"slot_group":0,"load":{"rate":1,"back_pressured":0,"busy":%s}}
                        """.formatted(vertex, load))
                .collect(Collectors.joining(",", "\"vertices\":[", "],"));
        return Json.MAPPER.readValue(
                """
                {"kind":"job","target":"job","time":%d,"workers":2000,"throughput":%d,"backlog":0,"cpu":%s,%s
                 "run":{"id":"a","scaling":"vertices","workers":2000,"uptime_ms":999999999}}
                """.formatted(1_800_000_000_000L + 5000L * step, 1500 - step, load, vertices == 0 ? "" : graph),
                Sample.class);
    }
}
