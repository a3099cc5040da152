package dev.ballast.bench;

import dev.ballast.bench.placement.Placement;
import dev.ballast.state.Json;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/** Runs one benchmark. Progress goes to standard error, and the last line of standard output is one JSON object. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws Exception {
        Path data = args.length == 2 && args[0].equals("placement") ? Path.of(args[1]) : null;
        Map<String, Callable<Map<String, Object>>> benchmarks = Map.of(
                "placement", () -> Placement.measure(data), "reaction", Reaction::measure, "replay", Replay::measure);
        Callable<Map<String, Object>> benchmark = args.length == 1 || data != null ? benchmarks.get(args[0]) : null;
        if (benchmark == null) {
            System.err.println("Usage: bench/run reaction | replay | placement [SNAPSHOT]");
            System.exit(2);
            return;
        }
        System.out.println(Json.MAPPER.writeValueAsString(new TreeMap<>(benchmark.call())));
    }
}
