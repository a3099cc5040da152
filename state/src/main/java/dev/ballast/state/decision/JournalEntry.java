package dev.ballast.state.decision;

import static java.util.Objects.requireNonNull;

import dev.ballast.state.Json;
import dev.ballast.state.Words;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One line of the journal: a decision or an outcome. */
public record JournalEntry(
        @Nullable Decision decision, @Nullable Outcome outcome) {

    public static JournalEntry of(Decision decision) {
        return new JournalEntry(decision, null);
    }

    public static JournalEntry of(Outcome outcome) {
        return new JournalEntry(null, outcome);
    }

    public String target() {
        return decision != null ? decision.target() : requireNonNull(outcome).target();
    }

    /** The decision's action or the outcome's status. What a shadow says is counted apart. */
    public String label() {
        if (decision != null && decision.shadow() != null) {
            return "shadow";
        }
        return Words.code(
                decision != null ? decision.action() : requireNonNull(outcome).status());
    }

    public String toJson() {
        ObjectNode json = Json.MAPPER.valueToTree(decision != null ? decision : outcome);
        return json.put("kind", decision != null ? "decision" : "outcome")
                .put(
                        "id",
                        decision != null
                                ? decision.id()
                                : requireNonNull(outcome).id())
                .toString();
    }
}
