package dev.ballast.cli.simulate;

import dev.ballast.simulator.trace.Trace;
import dev.ballast.simulator.trace.TraceFile;
import dev.ballast.simulator.trace.TraceOptions;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The trace's file, and the options that settle what the file leaves open. */
public final class TraceSource {
    @Parameters(
            paramLabel = "TRACE",
            description = "Time and demand, as CSV from Grafana, Kibana or a spreadsheet, or a Prometheus range query.")
    private Path file;

    @Option(names = "--column", paramLabel = "NAME", description = "The column or series of demand, by name or number.")
    private @Nullable String column;

    @Option(names = "--time-column", paramLabel = "NAME", description = "The column of times, by name or number.")
    private @Nullable String timeColumn;

    @Option(names = "--date-order", paramLabel = "ORDER", description = "dmy, mdy or ymd, for dates like 01/02/27.")
    private TraceOptions.@Nullable DateOrder dateOrder;

    @Option(names = "--decimal", paramLabel = "MARK", description = "point or comma, for numbers like 1,234.")
    private TraceOptions.@Nullable Decimal decimal;

    @Option(
            names = "--time-unit",
            paramLabel = "UNIT",
            description = "ns, us, ms, s, min, h or d, for times that are plain numbers.")
    private TraceOptions.@Nullable Unit timeUnit;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "The time zone of times that name none, like Europe/Berlin. Default: UTC.")
    private @Nullable String zone;

    @Option(names = "--duplicates", paramLabel = "MERGE", description = "max, mean or sum, for rows that share a time.")
    private TraceOptions.@Nullable Merge duplicates;

    public Path file() {
        return file;
    }

    public Trace read(boolean scaled, Consumer<String> notes) {
        ZoneId known = zone == null ? null : zone(zone);
        return TraceFile.read(
                file,
                new TraceOptions(column, timeColumn, dateOrder, decimal, timeUnit, known, duplicates, scaled),
                notes);
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new ConfigException(
                    "--zone is " + Words.quote(name) + "; accepted: a time zone like UTC, Europe/Berlin or +05:30");
        }
    }
}
