package dev.ballast.clients.kube;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.Json;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobResourceTest {
    private static JobResource deployment(String spec) {
        return new JobResource(
                new JobSelector(JobSelector.Kind.FLINKDEPLOYMENT, "streams", "", null),
                Json.MAPPER.readTree(
                        ("{'spec':{" + spec + "}}").replace('\'', '"').replace("ID", "a".repeat(32))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'pipeline.jobvertex-parallelism-overrides':'ID:4'",
                "'pipeline':{'jobvertex-parallelism-overrides':'{ID: 4}'}",
                "'pipeline':{'jobvertex-parallelism-overrides':{'ID':4}}"
            })
    void readsOverridesHoweverTheyAreWritten(String setting) {
        JobResource resource = deployment("'flinkConfiguration':{" + setting + "}");

        assertThat(resource.settings().overrides()).isEqualTo(Map.of("a".repeat(32), 4));
        assertThat(resource.settings().overridePointers())
                .singleElement()
                .matches(pointer -> resource.json().at(pointer).isValueNode());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'job':{}                                              | true
            'job':{'upgradeMode':'stateless'}                     | true
            'job':{'upgradeMode':'last-state'}                    | false
            'job':{},'mode':'standalone'                          | true
            'job':{},'mode':'standalone','taskManager':{}         | false
            """)
    void knowsWhenTheOperatorWouldLoseState(String spec, boolean loses) {
        assertThat(deployment(spec).stateLoss().isPresent()).isEqualTo(loses);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'job.autoscaler.enabled':'true'                                       | true
            'kubernetes.operator.job.autoscaler.enabled':'true'                   | true
            'job':{'autoscaler':{'enabled':true}}                                 | true
            'job':{'autoscaler':{'enabled':true,'scaling.enabled':false}}         | false
            """)
    void leavesAJobToTheOperatorsAutoscalerIfThatActs(String setting, boolean leaves) {
        assertThat(deployment("'flinkConfiguration':{" + setting + "}")
                        .obstacle()
                        .isPresent())
                .isEqualTo(leaves);
    }
}
