package dev.ballast.cli.input;

import dev.ballast.placement.model.Layout;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.input.SavedText;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Reads a file of any accepted kind. The kind is told by the content, never by the name. */
public final class SavedCluster {
    static final String KINDS = "a snapshot, the output of _cat/shards, or a diagnostics zip";

    private static final String ZIP = "504b0304";
    private static final String GZIP = "1f8b";

    private SavedCluster() {}

    /**
     * Reads a path, or standard input for {@code -}.
     *
     * @throws ConfigException with the file, the place in it and the cause
     */
    public static Input read(String source) {
        boolean piped = source.equals("-");
        try {
            Input input = piped ? read(new BufferedInputStream(System.in)) : read(Path.of(source));
            Require.that(!input.snapshot().nodes().isEmpty(), "has no data node");
            // It refuses a snapshot that contradicts itself.
            Layout.of(input.snapshot());
            return input;
        } catch (IllegalArgumentException e) {
            throw new ConfigException(Words.line((piped ? "standard input" : source) + ": " + e.getMessage()));
        } catch (IOException | UncheckedIOException e) {
            throw new ConfigException(Words.line(source) + ": cannot be read: " + Words.cause(e));
        }
    }

    private static Input read(Path file) throws IOException {
        Require.that(Files.exists(file), "there is no such file, and a URL begins with http:// or https://");
        if (Files.isDirectory(file)) {
            return Diagnostics.ofFolder(file);
        }
        // A channel's stream cannot be buffered if the file is a pipe.
        try (InputStream in = new BufferedInputStream(new FileInputStream(file.toFile()))) {
            if (Files.isRegularFile(file) && signature(in).equals(ZIP)) {
                return Diagnostics.ofZip(file);
            }
            SavedText.requireSmall(Files.size(file));
            return read(in);
        }
    }

    private static Input read(InputStream in) throws IOException {
        String signature = signature(in);
        Require.that(!signature.startsWith(GZIP), "is compressed with gzip; unpack it, and give the file or folder");
        if (signature.equals(ZIP)) {
            Path copy = Files.createTempFile("ballast-", ".zip");
            try {
                return Diagnostics.ofZip(Files.write(copy, SavedText.bytes(in)));
            } finally {
                Files.delete(copy);
            }
        }
        SavedText text = SavedText.read(in, KINDS);
        List<String> notes = new ArrayList<>();
        return text.isJsonObject()
                ? new Input(SnapshotJson.read(text), notes, true)
                : CatCluster.of(CatShards.read(text, notes), notes, System.currentTimeMillis());
    }

    private static String signature(InputStream in) throws IOException {
        in.mark(4);
        String signature = HexFormat.of().formatHex(in.readNBytes(4));
        in.reset();
        return signature;
    }
}
