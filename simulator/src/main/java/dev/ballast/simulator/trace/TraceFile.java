package dev.ballast.simulator.trace;

import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.input.SavedText;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads a trace as it was exported. The kind of file is told by its content, never by its name. */
public final class TraceFile {
    static final String KINDS =
            "a CSV file of time and demand (from a spreadsheet, save as CSV UTF-8), or a Prometheus range query";

    private TraceFile() {}

    /** Reads with no options, and drops the notes. */
    public static Trace read(Path file) {
        return read(file, TraceOptions.NONE, _ -> {});
    }

    /**
     * Reads with what the user says about the file.
     *
     * @param notes takes a sentence for each thing that was assumed, left out or bridged
     * @throws ConfigException with the file, the line, the cause, and the option that settles it if there is one
     */
    public static Trace read(Path file, TraceOptions options, Consumer<String> notes) {
        try {
            Rows rows = rows(text(file), options, notes).oneSeries(options.column(), notes);
            Require.that(rows.size() > 0, "has no rows of time and demand");
            double[] values = Numbers.demand(rows, options, notes);
            long[] times = Times.read(rows, values, options, notes);
            return new Series(rows, times, values, notes)
                    .trace(String.valueOf(file.getFileName()), options.duplicates());
        } catch (IllegalArgumentException e) {
            throw new ConfigException(Words.line(file + ": " + e.getMessage()));
        } catch (IOException e) {
            throw new ConfigException(Words.line(file + ": cannot be read: " + Words.cause(e)));
        }
    }

    private static SavedText text(Path file) throws IOException {
        Require.that(Files.exists(file), "there is no such file");
        Require.that(!Files.isDirectory(file), "is a folder; accepted: " + KINDS);
        SavedText.requireSmall(Files.size(file));
        try (InputStream in = new FileInputStream(file.toFile())) {
            return SavedText.read(in, KINDS);
        }
    }

    private static Rows rows(SavedText text, TraceOptions options, Consumer<String> notes) {
        // A series without a name begins with a brace too, so this comes before JSON.
        if (Prometheus.isPromtool(text.text())) {
            return Prometheus.promtool(text.text());
        }
        return text.isJson() ? text.json(Prometheus::json) : Sheet.read(text.text(), options, notes);
    }
}
