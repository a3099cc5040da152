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
    @CsvSource({"adaptive, backlog", "backlog, adaptive"})
    void whatATargetLearnsFitsIn16KilobytesAndSurvivesBeingStored(String policy, String shadow) throws Exception {
        JobRules rules =
                JobRules.read(new Section(Path.of("test.yaml"), Map.of("policy", policy, "shadow", shadow)), null);
        List<Tick> ticks = new ArrayList<>();
        TargetClock clock = new TargetClock("job", new MemorySignalStore(), ticks::add, _ -> {});
        for (int step = 0; step < 1500; step++) {
            String sample = """
                    {"kind":"job","target":"job","time":%d,"workers":200,"throughput":%d,"backlog":0,"cpu":%s}
                    """.formatted(1_800_000_000_000L + 5000L * step, 1500 - step, (1500 - step) / 2500.0);
            clock.accept(Envelope.of(Json.MAPPER.readValue(sample, Sample.class)));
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
    }
}
