package dev.ballast.placement.exact;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The temporary folder that parent and child share. The child unpacks the native libraries there too. */
record Workroom(Path folder) {
    static Workroom create() throws IOException {
        return new Workroom(Files.createTempDirectory("ballast-solver").toAbsolutePath());
    }

    Path program() {
        return folder.resolve("program");
    }

    Path answer() {
        return folder.resolve("answer");
    }

    Path log() {
        return folder.resolve("log");
    }

    /**
     * Links jars and folders into this one, and returns the class path for a process that works here. Their own paths
     * will not do: a TaskManager keeps jars under its host and port, and a colon ends an entry.
     */
    String link(List<Path> entries) throws IOException {
        StringJoiner classPath = new StringJoiner(File.pathSeparator);
        for (int i = 0; i < entries.size(); i++) {
            Files.createSymbolicLink(folder.resolve("code" + i), entries.get(i));
            classPath.add("code" + i);
        }
        return classPath.toString();
    }

    /** Links are removed, and not followed. */
    void remove() throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(path);
                }
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
    }
}
