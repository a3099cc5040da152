package dev.ballast.state.input;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.MismatchedInputException;

/** Says where and why JSON could not be read, without the parser's talk of classes and features. */
public final class JsonProblem {
    private JsonProblem() {}

    public static IllegalArgumentException of(JacksonException failure) {
        int line = failure.getLocation() == null ? 0 : failure.getLocation().getLineNr();
        return new IllegalArgumentException((line > 0 ? "line " + line + ": " : "") + why(failure), failure);
    }

    private static String why(JacksonException failure) {
        StringBuilder steps = new StringBuilder();
        failure.getPath()
                .forEach(step -> steps.append(
                        step.getPropertyName() == null ? "[" + step.getIndex() + "]" : "." + step.getPropertyName()));
        String path = steps.toString().replaceFirst("^\\.", "");
        if (failure instanceof InvalidFormatException wrong) {
            return path + " cannot be " + Words.quote(String.valueOf(wrong.getValue()));
        }
        if (failure instanceof MismatchedInputException) {
            return path + " is missing or of the wrong type";
        }
        if (failure.getCause() instanceof IllegalArgumentException refusal) {
            return (path.isEmpty() ? "" : path + ": ") + refusal.getMessage();
        }
        String detail = requireNonNullElse(failure.getOriginalMessage(), "");
        if (failure instanceof UnexpectedEndOfInputException || detail.startsWith("Unexpected end-of-input")) {
            return "the JSON breaks off before its end";
        }
        if (failure instanceof StreamConstraintsException) {
            return "the JSON is over a limit: " + detail.replaceFirst(", from `.*`", "");
        }
        return "not valid JSON: " + detail.replaceFirst("(?s)(: enable `| \\(not recognized| \\(for ).*", "");
    }
}
