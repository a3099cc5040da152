package dev.ballast.state.input;

import dev.ballast.state.Json;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/**
 * A reply, a snapshot or an export as someone saved it, perhaps below a title or the request, or in a Markdown fence.
 *
 * @param jsonAt where its JSON begins, or -1 if it has none
 */
public record SavedText(String text, int jsonAt) {
    public static final int MAX_BYTES = 256 * (int) Units.MB;

    /** How far into the text the content must begin. */
    private static final int HEAD = 8192;

    /** A title or a prompt may begin with a bracket too. */
    private static final Pattern JSON = Pattern.compile("(?m)^\\h*+(\\{|\\[\\s*+[\\[\\]{\"])");

    private static final Pattern ERROR = Pattern.compile("\\{\\s*+\"error\"\\s*+:");
    private static final String FENCE = "```";

    /** Refuses a file that is no text at all by naming the {@code kinds} that the caller accepts. */
    public static SavedText read(InputStream in, String kinds) throws IOException {
        byte[] bytes = bytes(in);
        StringWriter decoded = new StringWriter(bytes.length);
        try {
            // It follows a byte-order mark, which Windows tools write, and nothing in it is particular to YAML.
            new YamlUnicodeReader(new ByteArrayInputStream(bytes)).transferTo(decoded);
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("is not text in UTF-8; accepted: " + kinds, e);
        }
        String text = decoded.toString();
        Require.that(!text.isBlank(), "is empty");
        Require.that(text.indexOf(0) < 0, "holds a NUL character, so it is not text in UTF-8");
        Matcher json = JSON.matcher(text).region(0, Math.min(HEAD, text.length()));
        int jsonAt = json.find() ? json.start(1) : -1;
        if (jsonAt >= 0 && ERROR.matcher(text).region(jsonAt, text.length()).lookingAt()) {
            throw new IllegalArgumentException("holds an error from the cluster: " + text.substring(jsonAt));
        }
        return new SavedText(text, jsonAt);
    }

    public static byte[] bytes(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        requireSmall(bytes.length);
        return bytes;
    }

    public static void requireSmall(long bytes) {
        Require.that(bytes <= MAX_BYTES, "is over the limit of " + Words.bytes(MAX_BYTES));
    }

    public boolean isJson() {
        return jsonAt >= 0;
    }

    public boolean isJsonObject() {
        return isJson() && text.charAt(jsonAt) == '{';
    }

    /** Hands the reader a parser that stands on the first token. The reader must take the whole value. */
    public <T> T json(Function<JsonParser, T> reader) {
        int fence = text.lastIndexOf(FENCE);
        boolean fenced =
                fence > jsonAt && text.substring(fence + FENCE.length()).isBlank();
        // Blanks in place of the title keep the line numbers true.
        String json = text.substring(0, jsonAt).replaceAll("[^\r\n]", " ")
                + text.substring(jsonAt, fenced ? fence : text.length());
        try (JsonParser parser = Json.MAPPER.createParser(json)) {
            parser.nextToken();
            T value = reader.apply(parser);
            Require.that(parser.nextToken() == null, "holds more than one JSON value");
            return value;
        } catch (JacksonException e) {
            throw JsonProblem.of(e);
        }
    }
}
