package dev.ballast.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.JournalEntry;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.Sample;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JournalEntryTest {

    @Test
    void aDecisionHasItsPublishedForm() {
        Decision decision = new Decision(
                "logs",
                Instant.parse("2027-01-04T10:00:05Z").toEpochMilli(),
                Move.SCALE_UP,
                new Size(1, 16),
                new Size(1, 32),
                Reason.INGEST_LOAD,
                "Why.",
                Map.of("ingest_load", 10.0),
                true,
                null);

        assertThat(JournalEntry.of(decision).toJson()).isEqualTo("""
                {"target":"logs","time":"2027-01-04T10:00:05Z","action":"scale_up","from":{"nodes":1,"memory_gb":16},\
                "to":{"nodes":1,"memory_gb":32},"reason":"ingest_load","explanation":"Why.","signals":{"ingest_load":10.0},\
                "advice":true,"kind":"decision","id":"logs@2027-01-04T10:00:05Z/ingest_load"}""");
    }

    @Test
    void anOutcomeComesBackAsTheSameSample() {
        Action action = new Action(
                "logs", 5000, Action.Kind.RESIZE, new Size(3, 0), new Size(2, 23.45), List.of("es-2"), 7L, null, null);
        Outcome outcome = Outcome.of(action, Outcome.Status.APPLIED, "Done.");

        assertThat(Json.MAPPER.readValue(JournalEntry.of(outcome).toJson(), Sample.class))
                .isEqualTo(outcome);
    }
}
