package dev.ballast.cli.simulate;

import dev.ballast.simulator.Row;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.decision.JournalEntry;
import dev.ballast.state.decision.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a run can write as it goes. */
public final class OutputFiles {
    @Option(
            names = "--timeline",
            paramLabel = "FILE",
            description = "Writes time,demand,workers,capacity for every 5 s step, as CSV.")
    private @Nullable Path timeline;

    @Option(
            names = "--decisions",
            paramLabel = "FILE",
            description = "Writes the decisions that the journal would get, as JSON lines.")
    private @Nullable Path decisions;

    private @Nullable LineFile journal;

    public boolean wanted() {
        return timeline != null || decisions != null;
    }

    public void check(Path trace, List<String> policies) {
        if (wanted() && policies.size() > 1) {
            throw new ConfigException((timeline != null ? "--timeline" : "--decisions") + " needs a single --policy");
        }
        if (decisions != null && !PolicyOptions.isOwn(policies.getFirst())) {
            throw new ConfigException(
                    "--decisions needs one of Ballast's policies; " + policies.getFirst() + " keeps no journal");
        }
        refuseSame(timeline, trace, "--timeline would overwrite the trace");
        refuseSame(decisions, trace, "--decisions would overwrite the trace");
        refuseSame(timeline, decisions, "--timeline and --decisions name the same file");
    }

    private static void refuseSame(@Nullable Path one, @Nullable Path other, String why) {
        if (one == null || other == null) {
            return;
        }
        try {
            boolean same = (Files.exists(one) && Files.exists(other))
                    ? Files.isSameFile(one, other)
                    : one.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize());
            if (same) {
                throw new ConfigException(why);
            }
        } catch (IOException e) {
            throw new ConfigException(Words.line(one + ": cannot be checked: " + Words.cause(e)));
        }
    }

    public void decided(Step step) {
        LineFile file = journal;
        if (file != null && (step.news() || step.shadow() != null)) {
            step.journalled()
                    .forEach(decision -> file.write(JournalEntry.of(decision).toJson()));
        }
    }

    /** Keeps the files open for one run, which is handed what takes its rows. */
    public Contender.Result record(Function<Consumer<Row>, Contender.Result> run) {
        try (LineFile rows = timeline == null ? null : new LineFile(timeline);
                LineFile entries = decisions == null ? null : new LineFile(decisions)) {
            journal = entries;
            return run.apply(rows == null ? _ -> {} : new Timeline(rows));
        }
    }
}
