package dev.ballast.testbed;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Closed-loop bulk indexing: each client sends its next bulk when the last one is answered. Rejected documents are not
 * sent again, and a failed request only counts, so nodes may come and go.
 */
public final class BulkLoad implements AutoCloseable {
    /**
     * What to send.
     *
     * @param pause how long a client rests between bulks
     * @param maxDuration when the clients stop by themselves
     */
    public record Plan(String index, int clients, int documentsPerBulk, Duration pause, Duration maxDuration) {
        public Plan {
            if (clients < 1 || documentsPerBulk < 1) {
                throw new IllegalArgumentException("A load needs at least one client and one document in a bulk");
            }
        }
    }

    static final int TOO_MANY_REQUESTS = 429;
    private static final int IDS_PER_QUERY = 10_000;

    /** A refusal comes back at once, so a client that did not rest would spin and starve the servers of CPU. */
    private static final Duration REST_AFTER_REFUSAL = Duration.ofMillis(50);

    /** Many distinct terms make a document dear to index, while one fixed text costs the client nothing. */
    static final String DOCUMENT = "{\"@timestamp\":\"2027-01-04\",\"text\":\"" + text(new Random(1)) + "\"}";

    private final SearchCluster cluster;
    private final Plan plan;
    private final Instant end;
    // Keeps two loads on one index from overwriting each other's documents.
    private final String idPrefix = UUID.randomUUID().toString().substring(0, 8) + "-";
    private final AtomicInteger nextId = new AtomicInteger();
    private final BitSet acknowledged = new BitSet();
    private final List<Repeater> clients;
    private long rejectedRequests;
    private long rejectedItems;
    private long otherFailures;
    private @Nullable Instant firstRejection;

    private BulkLoad(SearchCluster cluster, Plan plan) {
        this.cluster = cluster;
        this.plan = plan;
        end = Instant.now().plus(plan.maxDuration());
        clients = IntStream.range(0, plan.clients())
                .mapToObj(client -> new Repeater("bulk-" + client, Duration.ZERO, this::step))
                .toList();
    }

    public static BulkLoad start(SearchCluster cluster, Plan plan) {
        return new BulkLoad(cluster, plan);
    }

    /** A hundred words, all different. */
    static String text(Random random) {
        return random.ints(100, 0, Integer.MAX_VALUE)
                .mapToObj(word -> Integer.toString(word, Character.MAX_RADIX))
                .collect(Collectors.joining(" "));
    }

    public boolean isRunning() {
        return clients.stream().anyMatch(Repeater::isRunning);
    }

    /** The number of documents that the cluster said it stored. */
    public synchronized int acknowledged() {
        return acknowledged.cardinality();
    }

    /** Whole bulks answered with 429. */
    public synchronized long rejectedRequests() {
        return rejectedRequests;
    }

    /** Documents answered with 429 inside an accepted bulk. */
    public synchronized long rejectedItems() {
        return rejectedItems;
    }

    /** All 429s, for requests and for items. */
    public synchronized long rejections() {
        return rejectedRequests + rejectedItems;
    }

    public synchronized Optional<Instant> firstRejection() {
        return Optional.ofNullable(firstRejection);
    }

    /** Requests and items that failed in any other way than 429. */
    public synchronized long otherFailures() {
        return otherFailures;
    }

    /** Looks up every document acknowledged so far by its id, and returns how many are gone. Works after close too. */
    public long countMissing() {
        int[] ids;
        synchronized (this) {
            ids = acknowledged.stream().toArray();
        }
        cluster.request("POST", "/" + plan.index() + "/_refresh?ignore_unavailable=true", null);
        long found = 0;
        for (int from = 0; from < ids.length; from += IDS_PER_QUERY) {
            List<String> batch = Arrays.stream(ids, from, Math.min(ids.length, from + IDS_PER_QUERY))
                    .mapToObj(id -> idPrefix + id)
                    .toList();
            String query = Http.JSON.writeValueAsString(Map.of("query", Map.of("ids", Map.of("values", batch))));
            found += cluster.request("POST", "/" + plan.index() + "/_count?ignore_unavailable=true", query)
                    .path("count")
                    .asLong();
        }
        return ids.length - found;
    }

    /** Waits for the bulks in flight, so the counts are final afterwards. */
    @Override
    public void close() {
        Repeater.closeAll(clients);
    }

    private boolean step() {
        if (Instant.now().isAfter(end)) {
            return false;
        }
        boolean allStored = sendBulk(nextId.getAndAdd(plan.documentsPerBulk()));
        Wait.sleep(allStored ? plan.pause() : Collections.max(List.of(plan.pause(), REST_AFTER_REFUSAL)));
        return true;
    }

    private boolean sendBulk(int firstId) {
        StringBuilder body = new StringBuilder(plan.documentsPerBulk() * (DOCUMENT.length() + 50));
        for (int id = firstId; id < firstId + plan.documentsPerBulk(); id++) {
            body.append("{\"create\":{\"_id\":\"").append(idPrefix).append(id).append("\"}}\n");
            body.append(DOCUMENT).append('\n');
        }
        // By default a bulk waits a minute for a lost primary, and close() would wait with it.
        String path = "/" + plan.index() + "/_bulk?timeout=10s&filter_path=items.*.status";
        try {
            return tally(firstId, cluster.http().send("POST", path, body.toString(), "application/x-ndjson"));
        } catch (UncheckedIOException nodeLeft) {
            synchronized (this) {
                otherFailures++;
            }
            return false;
        }
    }

    private synchronized boolean tally(int firstId, Http.Response response) {
        long failuresBefore = rejections() + otherFailures;
        if (response.successful()) {
            int id = firstId;
            for (JsonNode item : response.json().path("items")) {
                tallyItem(id++, item.path("create").path("status").asInt());
            }
        } else if (response.status() == TOO_MANY_REQUESTS) {
            rejectedRequests++;
        } else {
            otherFailures++;
        }
        if (firstRejection == null && rejections() > 0) {
            firstRejection = Instant.now();
        }
        return rejections() + otherFailures == failuresBefore;
    }

    private void tallyItem(int id, int status) {
        if (status / 100 == 2) {
            acknowledged.set(id);
        } else if (status == TOO_MANY_REQUESTS) {
            rejectedItems++;
        } else {
            otherFailures++;
        }
    }
}
