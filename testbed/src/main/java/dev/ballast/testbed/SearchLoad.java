package dev.ballast.testbed;

import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One client that searches some indices in turn, each search as dear as the next, and reads what that costs the nodes. */
public final class SearchLoad implements AutoCloseable {
    private static final int DOCUMENTS = 300;
    /** A pattern with no fixed start must try every term. */
    private static final String QUERY = "{\"size\":0,\"query\":{\"regexp\":{\"text\":\".*ab.*c\"}}}";

    private final SearchCluster cluster;
    private final List<String> indices;
    private final Repeater client;
    private int turn;

    private SearchLoad(SearchCluster cluster, List<String> indices) {
        this.cluster = cluster;
        this.indices = indices;
        client = new Repeater("search", Duration.ZERO, this::step);
    }

    /** Gives an index many distinct terms, and returns the number of its documents. */
    public static int fill(SearchCluster cluster, String index) {
        Random words = new Random(1);
        String body = IntStream.range(0, DOCUMENTS)
                .mapToObj(document -> "{\"index\":{}}\n{\"text\":\"" + BulkLoad.text(words) + "\"}\n")
                .collect(Collectors.joining());
        cluster.http().send("POST", "/" + index + "/_bulk?refresh=true", body, "application/x-ndjson");
        return DOCUMENTS;
    }

    /** A search that fails is thrown on close. */
    public static SearchLoad start(SearchCluster cluster, List<String> indices) {
        return new SearchLoad(cluster, indices);
    }

    /** It rests for half the time, however fast the machine is. */
    private boolean step() {
        long start = System.nanoTime();
        cluster.request("POST", "/" + indices.get(turn++ % indices.size()) + "/_search?request_cache=false", QUERY);
        Wait.sleep(Duration.ofNanos(System.nanoTime() - start));
        return true;
    }

    /** The busiest node's query time over the mean, in the time to come, by the nodes' own counters. */
    public double peakOver(Duration time) {
        Map<String, Long> before = queryMillis();
        Wait.sleep(time);
        LongSummaryStatistics spent = queryMillis().entrySet().stream()
                .mapToLong(node -> node.getValue() - before.getOrDefault(node.getKey(), 0L))
                .summaryStatistics();
        return (double) spent.getMax() / spent.getAverage();
    }

    private Map<String, Long> queryMillis() {
        return cluster.request("GET", "/_nodes/stats/indices/search", null)
                .path("nodes")
                .valueStream()
                .collect(Collectors.toMap(
                        node -> node.path("name").asString(),
                        node -> node.at("/indices/search/query_time_in_millis").asLong()));
    }

    @Override
    public void close() {
        client.close();
    }
}
