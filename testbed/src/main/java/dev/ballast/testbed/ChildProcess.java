package dev.ballast.testbed;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A process whose output goes to files. Stopping it stops its descendants too. */
final class ChildProcess {
    private static final int TAIL_CHARACTERS = 8000;
    private static final Duration GRACE = Duration.ofSeconds(30);

    private final String name;
    private final Path stdout;
    private final Path stderr;
    private final Process process;

    ChildProcess(String name, Command command, Path directory, Path logs) {
        this.name = name;
        stdout = Disk.folder(logs).resolve("stdout");
        stderr = logs.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder(command.words())
                .directory(directory.toFile())
                .redirectOutput(stdout.toFile())
                .redirectError(stderr.toFile());
        builder.environment().putAll(command.environment());
        process = Unchecked.get(builder::start);
        // A program that prompts should fail rather than hang.
        Unchecked.run(() -> process.getOutputStream().close());
    }

    /** Waits for a successful exit and returns the standard output. */
    String awaitOutput(Duration limit) {
        if (awaitStatus(limit) != 0) {
            throw exited();
        }
        return stdout();
    }

    int awaitStatus(Duration limit) {
        if (!Unchecked.get(() -> process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS))) {
            kill();
            throw new IllegalStateException(name + " did not end within " + limit.toSeconds() + " s" + tail());
        }
        return process.exitValue();
    }

    String stdout() {
        return Disk.read(stdout);
    }

    String stderr() {
        return Disk.read(stderr);
    }

    /** Waits until the server is ready, and fails at once if it dies first. */
    void awaitReady(BooleanSupplier ready) {
        Wait.until(
                () -> {
                    requireAlive();
                    return ready.getAsBoolean();
                },
                () -> name + " to be ready" + tail());
    }

    /** The JVM that a script has started, or has become. */
    ProcessHandle jvm() {
        return Stream.concat(Stream.of(process.toHandle()), process.children())
                .filter(each -> each.info().command().orElse("").endsWith("/java"))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(name + " has no JVM" + tail()));
    }

    void requireAlive() {
        if (!process.isAlive()) {
            throw exited();
        }
    }

    String log() {
        return stdout() + stderr();
    }

    /** Asks the process to end, and kills it if it does not. */
    void stop() {
        List<ProcessHandle> family = family();
        process.destroy();
        try {
            Unchecked.run(() -> process.waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS));
        } finally {
            kill(family);
        }
    }

    void kill() {
        kill(family());
    }

    /** Children go first so that their parent reaps them: in a container, orphans may stay zombies for ever. */
    private void kill(List<ProcessHandle> descendants) {
        for (ProcessHandle descendant : descendants) {
            descendant.destroyForcibly();
            descendant
                    .onExit()
                    .completeOnTimeout(descendant, 2, TimeUnit.SECONDS)
                    .join();
        }
        process.destroyForcibly().onExit().join();
    }

    private List<ProcessHandle> family() {
        // The id of a process that has ended may belong to a stranger by now.
        return process.isAlive() ? process.descendants().toList() : List.of();
    }

    private IllegalStateException exited() {
        return new IllegalStateException(name + " exited with status " + process.exitValue() + tail());
    }

    /** The end of both logs, for appending to a message. */
    String tail() {
        return "\n--- stdout of " + name + "\n" + tail(stdout) + "\n--- stderr of " + name + "\n" + tail(stderr);
    }

    private static String tail(Path log) {
        String text = Disk.read(log);
        return text.substring(Math.max(0, text.length() - TAIL_CHARACTERS));
    }
}
