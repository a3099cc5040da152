package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.simulator.Backtest;
import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.PolicyScaler;
import dev.ballast.simulator.Scaler;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.Shape;
import dev.ballast.simulator.TierShape;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.Json;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.JournalEntry;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.sample.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** A backtest says something of the product only if both decide alike. As replay never acts, both give advice here. */
class SameDecisionsTest {
    private static final long START = Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();

    /** A jump that overloads the target, and then a calm that outlasts the gate. */
    private static final Trace SPIKE = Trace.of(
            "spike",
            LongStream.of(0, 10, 11, 25, 30, 100)
                    .map(minute -> START + minute * Units.MINUTE)
                    .toArray(),
            new double[] {4000, 5000, 22_000, 20_000, 3000, 3500});

    @ParameterizedTest
    @CsvSource({"flink, backlog", "elasticsearch, ingest-load", "flink, adaptive", "elasticsearch, adaptive"})
    void theFlinkJobAndTheSimulatorDecideAlikeOnTheSameSamples(String type, String policy, @TempDir Path temp)
            throws IOException {
        Shape shape = type.equals("flink") ? JobShape.DEFAULT : TierShape.DEFAULT;
        Scenario scenario = new Scenario(SPIKE, 1000, shape);
        List<Sample> samples = closedLoop(scenario, policy);

        List<JsonNode> simulated = new ArrayList<>();
        PolicyScaler.of(
                        scenario,
                        policy,
                        Map.of("act", List.of()),
                        step -> simulated.add(Json.MAPPER.readTree(
                                JournalEntry.of(step.decision()).toJson())))
                .observe(samples);

        Map<String, Object> target = new HashMap<>(shape.settings());
        target.putAll(Map.of("type", type, "policy", policy));
        Path config = Files.writeString(
                temp.resolve("ballast.yaml"),
                Json.MAPPER.writeValueAsString(Map.of("targets", Map.of(Scenario.TARGET, target))));
        Path metrics = Files.write(
                temp.resolve("metrics.jsonl"),
                samples.stream().map(Json.MAPPER::writeValueAsString).toList());
        List<JsonNode> replayed = Invocation.of("replay", "--config", config, metrics, "--all", "--format", "json")
                .lines();

        assertThat(simulated)
                .extracting(decision -> decision.path("action").asString())
                .contains("scale_up", "scale_down");
        // The end of the input lets replay decide one more tick.
        assertThat(replayed).hasSize(SPIKE.steps());
        assertThat(replayed.subList(0, SPIKE.steps() - 1)).isEqualTo(simulated);
    }

    /** The samples of a run in which the policy acts, so that they show rescales too. */
    private static List<Sample> closedLoop(Scenario scenario, String policy) {
        List<Sample> seen = new ArrayList<>();
        Scaler acting = PolicyScaler.of(scenario, policy, Map.of(), _ -> {});
        Scaler recording = new Scaler() {
            @Override
            public List<Action> observe(List<Sample> samples) {
                seen.addAll(samples);
                return acting.observe(samples);
            }

            @Override
            public void heard(Outcome outcome) {
                acting.heard(outcome);
            }
        };
        Backtest.run(scenario.model(), scenario.trace(), recording, _ -> true);
        return seen;
    }
}
