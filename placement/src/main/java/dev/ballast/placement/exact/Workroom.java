package dev.ballast.placement.exact;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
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
