package dev.ballast.bench;

import dev.ballast.bench.models.Models;
import dev.ballast.bench.placement.Placement;
import dev.ballast.bench.sizing.Sizing;
import dev.ballast.state.Json;
import dev.ballast.state.config.ConfigException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs one benchmark. Progress goes to standard error, and the last line of standard output is one JSON object. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws Exception {
        try {
            System.out.println(Json.MAPPER.writeValueAsString(new TreeMap<>(measure(List.of(args)))));
        } catch (ConfigException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static Map<String, Object> measure(List<String> args) throws Exception {
        List<String> rest = args.stream().skip(1).toList();
        return switch (args.isEmpty() ? "" : args.getFirst()) {
            case "sizing" -> Sizing.measure(rest);
            case String name
            when name.equals("placement") && rest.size() <= 1 ->
                Placement.measure(rest.isEmpty() ? null : Path.of(rest.getFirst()));
            case String name when name.equals("models") && rest.isEmpty() -> Models.measure();
            case String name when name.equals("reaction") && rest.isEmpty() -> Reaction.measure();
            case String name when name.equals("replay") && rest.isEmpty() -> Replay.measure();
            default ->
                throw new ConfigException(
                        "Usage: bench/run models | reaction | replay | placement [SNAPSHOT] | " + Sizing.USAGE);
        };
    }
}
