package dev.ballast.bench.sizing;

import dev.ballast.simulator.trace.Trace;
import dev.ballast.simulator.trace.TraceFile;
import dev.ballast.simulator.trace.TraceOptions;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The traces to run on. */
final class Traces {
    private Traces() {}

    /** Reads one file, or the CSV and JSON files of a folder or of the folder {@code traces} in it. */
    static List<Trace> read(Path data) throws IOException {
        if (!Files.isDirectory(data)) {
            return List.of(file(data));
        }
        Path folder = Files.isDirectory(data.resolve("traces")) ? data.resolve("traces") : data;
        try (Stream<Path> files = Files.list(folder)) {
            List<Trace> traces = files.filter(
                            file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.(csv|tsv|json)"))
                    .sorted()
                    .map(Traces::file)
                    .toList();
            if (traces.isEmpty()) {
                throw new ConfigException(folder + " has no .csv, .tsv or .json file");
            }
            return traces;
        }
    }

    /** A day by the minute: a wave, noise that lingers, and one surge. */
    static Trace generated() {
        Random random = new Random(1);
        int minutes = (int) (Units.DAY / Units.MINUTE);
        long start = Instant.parse("2027-01-04T00:00:00Z").toEpochMilli();
        long[] times = new long[minutes + 1];
        double[] values = new double[times.length];
        double noise = 0;
        for (int minute = 0; minute <= minutes; minute++) {
            noise = 0.9 * noise + 0.02 * random.nextGaussian();
            double wave = 2 - StrictMath.cos(2 * Math.PI * minute / minutes);
            double surge = 1.5 * Math.max(0, 1 - Math.abs(minute - 0.8 * minutes) / 20);
            times[minute] = start + minute * Units.MINUTE;
            values[minute] = (wave + surge) * (1 + noise);
        }
        return Trace.of("generated", times, values);
    }

    private static Trace file(Path file) {
        return TraceFile.read(file, TraceOptions.NONE, note -> System.err.println(file.getFileName() + ": " + note));
    }
}
