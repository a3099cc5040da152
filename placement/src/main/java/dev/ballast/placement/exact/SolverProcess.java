package dev.ballast.placement.exact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ballast.state.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * CP-SAT in a child process, which the first solve starts. A native library cannot be unloaded and a native solve
 * cannot be interrupted, but a process can be killed. Closing leaves no process and no file.
 */
final class SolverProcess implements AutoCloseable {
    private static final int POLL_MS = 5;

    /** Solves stop on counted work. This is only for a child that hangs. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** Options meant for the parent, such as an agent that opens a port. */
    private static final List<String> JVM_VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private final Supplier<List<Path>> classPath;
    private @Nullable Workroom room;
    private @Nullable Process child;

    SolverProcess(Supplier<List<Path>> classPath) {
        this.classPath = classPath;
    }

    /** @param work in CP-SAT's deterministic seconds */
    Answer solve(String program, double work) throws IOException, InterruptedException {
        if (room == null) {
            room = Workroom.create();
        }
        if (child == null) {
            child = start(room);
        }
        Files.writeString(room.program(), program);
        try {
            child.getOutputStream().write((work + "\n").getBytes(UTF_8));
            child.getOutputStream().flush();
        } catch (IOException e) {
            throw new IOException("it has ended: " + logOf(room), e);
        }
        for (long waitedMs = 0; !Files.exists(room.answer()); waitedMs += POLL_MS) {
            if (child.waitFor(POLL_MS, TimeUnit.MILLISECONDS)) {
                throw new IOException("it ended with status " + child.exitValue() + ": " + logOf(room));
            }
            if (waitedMs > PATIENCE.toMillis()) {
                throw new IOException("it gave no answer in " + PATIENCE.toSeconds() + " s");
            }
        }
        Answer answer = Answer.parse(Files.readAllLines(room.answer()));
        Files.delete(room.answer());
        return answer;
    }

    @Override
    public void close() throws IOException {
        if (child != null) {
            awaitEnd(child.destroyForcibly());
        }
        if (room != null) {
            room.remove();
        }
    }

    Process start(Workroom room) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        // A killed JVM would leave its performance file outside the workroom.
                        "-XX:-UsePerfData",
                        "-XX:-CreateCoredumpOnCrash",
                        "-Djava.io.tmpdir=" + room.folder(),
                        "-cp",
                        room.link(classPath.get()),
                        SolverMain.class.getName(),
                        room.folder().toString())
                .directory(room.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(room.log().toFile());
        builder.environment().keySet().removeAll(JVM_VARIABLES);
        return DetachedStart.of(builder);
    }

    /** Its files can go only once it has stopped writing them, so an interrupt has to wait. */
    private static void awaitEnd(Process killed) {
        boolean interrupted = false;
        while (killed.isAlive()) {
            try {
                killed.waitFor();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static String logOf(Workroom room) throws IOException {
        return Files.exists(room.log()) ? Words.line(new String(Files.readAllBytes(room.log()), UTF_8)) : "no log";
    }
}
