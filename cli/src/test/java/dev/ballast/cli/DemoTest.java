package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DemoTest {
    private static final List<JsonNode> DEMO =
            Invocation.of("demo", "--format", "json").lines();

    @Test
    void growsUnderTheSpikeAndShrinksOnlyAfterTheGate() {
        List<JsonNode> decisions = about("logs");

        assertThat(decisions)
                .filteredOn(decision -> !decision.path("action").asString().equals("hold"))
                .extracting(decision -> decision.at("/to/nodes").asInt())
                .containsExactly(6, 9, 6, 3);
        for (int i = 0; i < decisions.size(); i++) {
            if (decisions.get(i).path("action").asString().equals("scale_down")) {
                assertThat(decisions.get(i - 1).path("reason").asString()).isEqualTo("gate");
                assertThat(Duration.between(time(decisions.get(i - 1)), time(decisions.get(i))))
                        .isEqualTo(Duration.ofMinutes(15));
            }
        }
    }

    @Test
    void theJobIsGrownInTwoStepsAndComesBackToItsFirstSize() {
        assertThat(about("clicks"))
                .filteredOn(decision -> !decision.path("action").asString().equals("hold"))
                .extracting(decision -> decision.at("/to/workers").asInt())
                .containsExactly(6, 24, 18, 4);
    }

    private static List<JsonNode> about(String target) {
        return DEMO.stream()
                .filter(decision -> decision.path("target").asString().equals(target))
                .toList();
    }

    private static Instant time(JsonNode decision) {
        return Instant.parse(decision.path("time").asString());
    }
}
