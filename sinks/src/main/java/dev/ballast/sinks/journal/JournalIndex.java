package dev.ballast.sinks.journal;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.RemoteException;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.state.Json;
import dev.ballast.state.config.Section;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The index that the indexer job copies the journal to. */
public record JournalIndex(Endpoint endpoint, String index) implements Serializable {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]{0,199}");

    public static JournalIndex read(Section journal) {
        String index = journal.text("index").orElse("ballast-journal");
        if (!NAME.matcher(index).matches()) {
            throw journal.wrong("index", index, "lower-case letters, digits, '.', '_' and '-'");
        }
        return new JournalIndex(
                Endpoint.read(journal)
                        .orElseThrow(() -> journal.missing("url", "the URL of the cluster that keeps the journal")),
                index);
    }

    /** Creates the index with its mapping, unless it exists. */
    public void create(SearchClient client) {
        try (InputStream mapping = JournalIndex.class.getResourceAsStream("journal-index.json")) {
            client.send("PUT", "/" + index, Json.MAPPER.readTree(mapping));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (RemoteException e) {
            if (e.status() != HttpURLConnection.HTTP_BAD_REQUEST || !e.reason().contains("already exists")) {
                throw e;
            }
        }
    }

    /** Tests the right to write, and creates the index for it. The one document sent cannot be stored. */
    public void requireWritable(SearchClient client) {
        create(client);
        JsonNode item = client.bulk("/" + index + "/_bulk", "{\"index\":{\"_id\":\"check\"}}\n{\"time\":\"never\"}\n")
                .at("/items/0/index");
        int status = item.path("status").asInt(0);
        if (status != HttpURLConnection.HTTP_BAD_REQUEST) {
            throw RemoteException.answered(
                    "Writing to " + index, status, item.at("/error/reason").asString(""));
        }
    }
}
