package dev.ballast.bench.placement;

import dev.ballast.state.Json;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Relocation;
import dev.ballast.testbed.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One run of {@code ./ballast plan --stop-at 1}, from the start of its process to the end.
 *
 * @param megabytes the sum of the peak resident sizes of the command and its children; 0 without Linux's /proc
 */
record PlanCommand(List<Relocation> moves, double seconds, long megabytes) {
    private static final int POLL_MS = 50;

    private record Printed(List<Relocation> moves) {}

    static PlanCommand run(Path snapshot, int maxMoves) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(
                Checkout.file("ballast").toString(), "plan", snapshot.toString(), "--format=json", "--stop-at=1"));
        if (maxMoves != Goal.ANY_MOVES) {
            words.add("--max-moves=" + maxMoves);
        }
        Path output = Files.createTempFile("ballast-plan", ".json");
        try {
            Map<Long, Long> kilobytes = new HashMap<>();
            long start = System.nanoTime();
            Process process = new ProcessBuilder(words)
                    .redirectOutput(output.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            while (!process.waitFor(POLL_MS, TimeUnit.MILLISECONDS)) {
                Stream.concat(Stream.of(process.toHandle()), process.descendants())
                        .forEach(running -> kilobytes.merge(running.pid(), peakKilobytes(running), Math::max));
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            if (process.exitValue() != 0) {
                throw new IllegalStateException(words + " ended with status " + process.exitValue());
            }
            return new PlanCommand(
                    Json.MAPPER.readValue(output, Printed.class).moves(),
                    seconds,
                    kilobytes.values().stream().mapToLong(Long::longValue).sum() / 1024);
        } finally {
            Files.delete(output);
        }
    }

    private static long peakKilobytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
