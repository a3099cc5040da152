package dev.ballast.cli;

import static java.util.Objects.requireNonNull;

import dev.ballast.state.Json;
import dev.ballast.state.Words;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.JournalEntry;
import dev.ballast.state.decision.Outcome;
import java.io.PrintWriter;

/** Prints for people or for programs. */
record Console(Format format, PrintWriter out, PrintWriter err) {

    enum Format {
        TEXT,
        JSON,
        /** Only a plan and a simulation have a page. */
        HTML
    }

    private static final String INDENT = "\n    ";

    /** Prints one result: the sentence for people, or the value as a line of JSON. */
    void result(String text, Object value) {
        out.println(format == Format.JSON ? Json.MAPPER.writeValueAsString(value) : text);
    }

    /** Prints a result that is meant to be kept, and so must not be cut short in silence. */
    void document(String text) {
        out.println(text);
        if (out.checkError()) {
            throw new IllegalStateException("the result could not be written in full");
        }
    }

    void note(String text) {
        err.println(text);
    }

    void print(JournalEntry entry) {
        out.println(render(entry));
    }

    String render(JournalEntry entry) {
        if (format == Format.JSON) {
            return entry.toJson();
        }
        return entry.decision() != null ? text(entry.decision()) : text(requireNonNull(entry.outcome()));
    }

    private static String text(Decision decision) {
        String headline = switch (decision.action()) {
            case HOLD -> decision.from() == null ? "hold" : "hold at " + decision.from();
            case MOVE_SHARDS -> (decision.advice() ? "advice: " : "") + "move shards";
            case SCALE_UP, SCALE_DOWN ->
                (decision.advice() ? "advice: " : "")
                        + Words.code(decision.action()).replace('_', ' ') + " from " + decision.from() + " to "
                        + decision.to();
        };
        return Words.time(decision.time()) + "  " + decision.target() + "  "
                + (decision.shadow() == null ? "" : decision.shadow() + " in shadow, ") + headline + "  ["
                + Words.code(decision.reason()) + "]" + INDENT + decision.explanation();
    }

    private static String text(Outcome outcome) {
        return Words.time(outcome.time()) + "  " + outcome.target() + "  "
                + Words.code(outcome.request().kind()) + " " + Words.code(outcome.status()) + INDENT
                + outcome.explanation();
    }
}
