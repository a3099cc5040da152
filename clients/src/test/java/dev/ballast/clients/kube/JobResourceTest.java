package dev.ballast.clients.kube;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.Json;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class JobResourceTest {
    private static JobResource deployment(String spec) {
        return new JobResource(
                new JobSelector(JobSelector.Kind.FLINKDEPLOYMENT, "streams", "", null),
                Json.MAPPER.readTree(
                        ("{'spec':{" + spec + "}}").replace('\'', '"').replace("ID", "a".repeat(32))),
                Json.MAPPER.missingNode());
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

    @Test
    void aSessionJobInheritsItsClustersAutoscaler() {
        JobResource cluster = deployment("'flinkConfiguration':{'job.autoscaler.enabled':'true'}");
        Function<String, JobResource> job = settings ->
                new JobResource(cluster.selector(), deployment(settings).json(), cluster.json());

        assertThat(job.apply("").obstacle()).isPresent();
        assertThat(job.apply("'flinkConfiguration':{'job.autoscaler.enabled':'false'}")
                        .obstacle())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"taskmanager, true", "standalone-job, false"})
    void onlyADeploymentOfTaskManagersIsAJob(String argument, boolean job) {
        JsonNode json = Json.MAPPER.readTree(
                "{\"metadata\":{\"name\":\"flink\"},\"spec\":{\"template\":{\"spec\":{\"containers\":[{\"args\":[\"%s\"]}]}}}}"
                        .formatted(argument));

        assertThat(new JobResource(
                                new JobSelector(JobSelector.Kind.DEPLOYMENT, "streams", "", null),
                                json,
                                Json.MAPPER.missingNode())
                        .isJob())
                .isEqualTo(job);
    }
}
