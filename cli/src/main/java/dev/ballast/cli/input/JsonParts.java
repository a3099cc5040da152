package dev.ballast.cli.input;

import dev.ballast.state.Json;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.input.JsonProblem;
import java.io.InputStream;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Does to a saved reply what {@code filter_path} does to a live one, so that a large file makes a small tree. */
final class JsonParts {
    static final long MAX_BYTES = 512 * Units.MB;
    private static final int MAX_VALUES = 3_000_000;

    /** A zip may understate an entry's size, so the parser counts too. */
    private static final JsonMapper BOUNDED = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxDocumentLength(MAX_BYTES).build())
            .build());

    private final JsonParser parser;
    private int values;

    private JsonParts(JsonParser parser) {
        this.parser = parser;
    }

    /** Each part is names joined by dots, where {@code *} is any name. No parts means all. */
    static JsonNode read(InputStream in, long size, List<String> parts) {
        Require.that(size <= MAX_BYTES, "is over the limit of " + Words.bytes((double) MAX_BYTES));
        List<List<String>> paths = parts.isEmpty()
                ? List.of(List.of())
                : parts.stream().map(part -> List.of(part.split("\\."))).toList();
        try (JsonParser parser = BOUNDED.createParser(in)) {
            return parser.nextToken() == null ? MissingNode.getInstance() : new JsonParts(parser).value(paths);
        } catch (JacksonException e) {
            throw JsonProblem.of(e);
        }
    }

    private JsonNode value(List<List<String>> paths) {
        Require.that(++values <= MAX_VALUES, "has over " + MAX_VALUES + " values that bear on placement");
        if (parser.isExpectedStartArrayToken()) {
            ArrayNode list = Json.MAPPER.createArrayNode();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(value(paths));
            }
            return list;
        }
        return parser.isExpectedStartObjectToken() ? object(paths) : Json.PART.readTree(parser);
    }

    private JsonNode object(List<List<String>> paths) {
        ObjectNode object = Json.MAPPER.createObjectNode();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            // An empty path has been matched in full, and takes all that is below it.
            List<List<String>> below = paths.stream()
                    .filter(path -> path.isEmpty()
                            || path.get(0).equals("*")
                            || path.get(0).equals(name))
                    .map(path -> path.isEmpty() ? path : path.subList(1, path.size()))
                    .toList();
            parser.nextToken();
            if (below.isEmpty()) {
                parser.skipChildren();
            } else {
                object.set(name, value(below));
            }
        }
        return object;
    }
}
