package dev.ballast.cli.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** A file of lines. A write that fails ends the run, so that a file is never cut short in silence. */
final class LineFile implements AutoCloseable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path file;
    private final OutputStream out;

    LineFile(Path file) {
        this.file = file;
        try {
            out = new BufferedOutputStream(new FileOutputStream(file.toFile()), BUFFER_BYTES);
        } catch (FileNotFoundException e) {
            throw new ConfigException("cannot write " + Words.cause(e));
        }
    }

    void write(String line) {
        try {
            out.write(line.getBytes(UTF_8));
            out.write('\n');
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** It has no cause, since only the innermost message is printed and that does not name the file. */
    private IllegalStateException failure(IOException e) {
        return new IllegalStateException(file + " could not be written in full: " + Words.cause(e));
    }
}
