package dev.ballast.testbed;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Open-loop bulk indexing: bulks leave at a set rate however slow the answers are, and a refused one is sent again
 * after a wait. Each goes to one index of one shard, so that it is one task for a write pool.
 */
public final class PacedLoad implements AutoCloseable {
    private static final String BODY = ("{\"create\":{}}\n" + BulkLoad.DOCUMENT + "\n").repeat(20);
    private static final Duration PERIOD = Duration.ofMillis(10);

    /** Enough to keep a write thread busy, and too few to fill its queue. */
    private static final int SATURATING_CLIENTS = 6;

    private final SearchCluster cluster;
    private final int indices;
    private final List<Duration> waits;
    private final ExecutorService senders = Executors.newVirtualThreadPerTaskExecutor();
    private final AtomicLong turn = new AtomicLong();
    private final AtomicLong stored = new AtomicLong();
    private final AtomicLong rejected = new AtomicLong();
    private final Repeater pacer;
    private volatile double bulksPerSecond;
    private volatile @Nullable RuntimeException failure;
    private double due;
    private long lastNanos = System.nanoTime();

    /** Creates the indices, and sends nothing yet. There is one retry for each wait. */
    public PacedLoad(SearchCluster cluster, int indices, List<Duration> waits) {
        this.cluster = cluster;
        this.indices = indices;
        this.waits = waits;
        for (int index = 0; index < indices; index++) {
            cluster.request("PUT", "/paced-" + index, "{\"settings\":{\"number_of_replicas\":0}}");
        }
        pacer = new Repeater("paced-load", PERIOD, this::pace);
    }

    public static int bulkBytes() {
        return BODY.length();
    }

    /** Keeps the cluster busy for this long, and returns the bulks a second that it took. */
    public double saturate(Duration length) {
        long before = stored.get();
        List<Repeater> clients = IntStream.range(0, SATURATING_CLIENTS)
                .mapToObj(client -> new Repeater("saturate-" + client, Duration.ZERO, this::send))
                .toList();
        Wait.sleep(length);
        long done = stored.get() - before;
        Repeater.closeAll(clients);
        return done * 1000.0 / length.toMillis();
    }

    public void setRate(double bulks) {
        bulksPerSecond = bulks;
    }

    /** Bulks answered with 429, whole or by item. Throws if one has failed in any other way. */
    public long rejected() {
        RuntimeException cause = failure;
        if (cause != null) {
            throw new IllegalStateException("A bulk failed: " + cause.getMessage(), cause);
        }
        return rejected.get();
    }

    @Override
    public void close() {
        pacer.close();
        senders.shutdownNow();
        senders.close();
    }

    private boolean pace() {
        long now = System.nanoTime();
        due += bulksPerSecond * (now - lastNanos) / 1e9;
        lastNanos = now;
        for (; due >= 1; due--) {
            senders.execute(this::deliver);
        }
        return true;
    }

    private void deliver() {
        try {
            for (int retry = 0; !send() && retry < waits.size(); retry++) {
                Wait.sleep(waits.get(retry));
            }
        } catch (RuntimeException e) {
            failure = e;
        }
    }

    /** Whether the bulk was stored. One without errors is answered with an empty object, which is cheap to read. */
    private boolean send() {
        String path = "/paced-" + turn.getAndIncrement() % indices + "/_bulk?filter_path=items.*.error.type";
        Http.Response response = cluster.http().send("POST", path, BODY, "application/x-ndjson");
        if (response.status() == BulkLoad.TOO_MANY_REQUESTS || response.body().contains("rejected_execution")) {
            rejected.incrementAndGet();
            return false;
        }
        if (!response.json().isEmpty()) {
            throw new IllegalStateException(
                    response.request() + " answered " + response.json().at("/items/0"));
        }
        stored.incrementAndGet();
        return true;
    }
}
