package dev.ballast.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.control.ControlState;
import dev.ballast.state.control.PlacerState;
import dev.ballast.state.control.Seat;
import dev.ballast.state.decision.Step;
import dev.ballast.state.placement.Problem;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.signal.ClockState;
import dev.ballast.state.signal.HeatTable;
import dev.ballast.state.signal.JobSignals;
import dev.ballast.state.signal.Silence;
import dev.ballast.state.signal.TierSignals;
import org.apache.flink.api.common.serialization.SerializerConfigImpl;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.PipelineOptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredTypesTest {

    @ParameterizedTest
    @ValueSource(
            classes = {
                ClockState.class,
                Silence.class,
                TierSignals.class,
                JobSignals.class,
                Seat.class,
                Envelope.class,
                ControlState.class,
                HeatTable.class,
                PlacerState.class,
                Problem.class,
                Step.class
            })
    void areRecordsThatFlinkCanEvolveWithNoGenericPart(Class<?> stored) {
        Configuration strict = new Configuration().set(PipelineOptions.GENERIC_TYPES, false);

        assertThat(TypeInformation.of(stored)
                        .createSerializer(new SerializerConfigImpl(strict))
                        .getClass()
                        .getSimpleName())
                .isEqualTo("PojoSerializer");
    }
}
