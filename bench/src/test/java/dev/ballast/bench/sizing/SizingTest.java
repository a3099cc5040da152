package dev.ballast.bench.sizing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.state.Json;
import dev.ballast.state.config.ConfigException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SizingTest {
    @TempDir
    Path data;

    @Test
    void runsTheNamedContendersOnTheTracesOfAFolderAlikeOnAnyThreads() throws IOException {
        Path traces = Files.createDirectory(data.resolve("traces"));
        Files.writeString(
                traces.resolve("ramp.csv"), "time,demand\n2027-01-04T10:00:00Z,10\n2027-01-04T10:30:00Z,20\n");
        Files.writeString(traces.resolve("notes.md"), "Not a trace.");

        JsonNode results = measure(data + " --only hpa,static --threads 1");

        assertThat(results.get("jobs").findValuesAsString("contender"))
                .containsExactly("hpa", "hpa", "static", "static");
        assertThat(results.get("tiers").findValuesAsString("storage")).containsExactly("remote", "local");
        assertThat(measure(traces.resolve("ramp.csv") + " --only hpa,static --threads 3"))
                .isEqualTo(results);
        assertThat(measure(traces + " --only hpa --jobs --untuned").findValuesAsString("contender"))
                .containsExactly("hpa");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --only keda  | accepted: adaptive, backlog
            --only       | needs a value
            --threads 0  | a whole number
            --fast       | Usage
            one two      | Usage
            nowhere.csv  | no such file
            """)
    void saysWhatIsWrongWithItsArguments(String arguments, String problem) {
        assertThatThrownBy(() -> measure(arguments))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void comparesWithTheLibrarysDefaultsAndTheBestTunedPeerWithinTheLimit() {
        List<JobResult> results = List.of(
                job("a", Contender.ADAPTIVE, false, 0.1, 0.004),
                job("a", Contender.FLINK_AUTOSCALER, false, 0.8, 0.05),
                job("a", Contender.FLINK_AUTOSCALER, true, 0.4, 0.01),
                job("a", Contender.HPA, true, 0.2, 0.011),
                job("b", Contender.ADAPTIVE, false, 0.3, 0.001),
                job("b", Contender.FLINK_AUTOSCALER, false, 0.6, 0),
                job("b", Contender.STATIC, true, 0.3, 0));

        JobFigures figures = JobFigures.of(results).orElseThrow();

        assertThat(figures.worstBreach()).isEqualTo(0.004);
        assertThat(figures.wasteToFlinkAutoscaler()).isCloseTo(0.25, within(1e-9));
        assertThat(figures.wasteToBestTuned()).isCloseTo(0.5, within(1e-9));
        assertThat(Report.of(results, List.of()))
                .contains("### Jobs (simulated)", "| | hpa | tuned; none met the limit | 0.200 | 1.10% |")
                .contains("| a | 0.125 | 0.250 | flink-autoscaler |", "| Geometric mean | 0.250 | 0.500 | |");
    }

    @Test
    void aPeerThatRejectedNothingGivesCountsInPlaceOfARatio() {
        List<TierResult> results = List.of(
                tier("a", Contender.ADAPTIVE, 3, 90),
                tier("a", Contender.HPA, 0, 100),
                tier("b", Contender.ADAPTIVE, 7, 110),
                tier("b", Contender.HPA, 40, 150));

        assertThat(Report.of(List.of(), results))
                .contains("| remote, hpa | a | 3 against 0 | 0.900 |", "| | all traces | 0.250 | 0.800 |")
                .doesNotContain("Jobs");
    }

    private static JsonNode measure(String arguments) throws IOException {
        return Json.MAPPER.valueToTree(Sizing.measure(List.of(arguments.split(" "))));
    }

    private static JobResult job(String trace, Contender contender, boolean tuned, double waste, double breach) {
        return new JobResult(trace, 1, contender, tuned, waste, breach, 10, Map.of(), 0);
    }

    private static TierResult tier(String trace, Contender contender, long rejected, double coreHours) {
        return new TierResult(trace, Storage.REMOTE, contender, 1000, rejected, coreHours, 10);
    }
}
