package dev.ballast.testbed;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** The built {@code ballast} command, in a process and a working folder of its own. */
public final class BallastProcess implements AutoCloseable {
    private final Workspace workspace;
    private final ChildProcess process;

    /** What a command that has ended left behind. */
    public record Result(int status, String out, String err) {
        public List<JsonNode> lines() {
            return out.lines().map(Http.JSON::readTree).toList();
        }
    }

    private BallastProcess(Workspace workspace, Map<String, String> environment, Object... arguments) {
        this.workspace = workspace;
        Path jar = Checkout.file("cli/target/ballast-cli.jar");
        process = workspace.start(
                "ballast",
                Jdk.java()
                        .with("-XX:+UseSerialGC", "--sun-misc-unsafe-memory-access=allow")
                        .with("-Djava.io.tmpdir=" + temporaryFolder(), "-jar", jar.toString())
                        .with(Command.of(arguments).words())
                        .withEnvironment(environment));
    }

    /** File arguments must be absolute. */
    public static BallastProcess start(Map<String, String> environment, Object... arguments) {
        return Workspace.handTo("command", workspace -> new BallastProcess(workspace, environment, arguments));
    }

    public static Result run(Map<String, String> environment, Object... arguments) {
        try (BallastProcess ballast = start(environment, arguments)) {
            return new Result(
                    ballast.process.awaitStatus(Wait.PATIENCE), ballast.process.stdout(), ballast.process.stderr());
        }
    }

    public static Result run(Object... arguments) {
        return run(Map.of(), arguments);
    }

    /** The whole lines that it has printed with {@code --format json}. */
    public List<JsonNode> journal() {
        String out = process.stdout();
        return new Result(0, out.substring(0, out.lastIndexOf('\n') + 1), "").lines();
    }

    /** Waits for an entry with this value in this field, and returns it. */
    public JsonNode awaitEntry(String field, String value) {
        Predicate<JsonNode> wanted = entry -> entry.at("/" + field).asString("").equals(value);
        Wait.until(
                () -> {
                    process.requireAlive();
                    return journal().stream().anyMatch(wanted);
                },
                () -> "a journal entry with " + field + " " + value + process.tail());
        return journal().stream().filter(wanted).findFirst().orElseThrow();
    }

    public Path temporaryFolder() {
        return Disk.folder(workspace.resolve("tmp"));
    }

    public String log() {
        return process.log();
    }

    /** Sends SIGTERM and waits. {@link #close} kills without warning. */
    public void stop() {
        process.stop();
    }

    @Override
    public void close() {
        workspace.close();
    }
}
