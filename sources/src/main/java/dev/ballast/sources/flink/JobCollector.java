package dev.ballast.sources.flink;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.Lazy;
import dev.ballast.clients.flink.FoundJob;
import dev.ballast.clients.flink.JobFinder;
import dev.ballast.clients.kafka.ConsumerGroups;
import dev.ballast.sources.feed.Feed;
import dev.ballast.sources.feed.Watched;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.signal.Tick;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Reads one entry's jobs once a tick. Each job is read apart, so one that hangs delays no other. */
public final class JobCollector implements Watched.Poller {
    /** A sample this far into a tick is late enough to have the tick before it decided. */
    private static final long PHASE_MILLIS = 3 * Units.SECOND;

    /** How long a job that has left the listing is said to be missing, before it is forgotten. */
    private static final long FORGET_MILLIS = Units.MINUTE;

    private static final int MOST_THREADS = 200;

    private final WatchedJobs watched;
    private final LongSupplier clock;
    private final JobFinder finder;
    private final Lazy<ConsumerGroups> groups;
    private final Map<String, Followed> followed = new TreeMap<>();
    private final Set<String> beingRead = ConcurrentHashMap.newKeySet();
    private final ThreadPoolExecutor threads =
            new ThreadPoolExecutor(MOST_THREADS, MOST_THREADS, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

    private record Followed(JobMeter meter, long listedAt) {}

    JobCollector(WatchedJobs watched, LongSupplier clock) {
        this.watched = watched;
        this.clock = clock;
        finder = new JobFinder(watched.source());
        groups = new Lazy<>(
                () -> new ConsumerGroups(requireNonNull(watched.backlog().kafka())));
        threads.allowCoreThreadTimeOut(true);
    }

    @Override
    public List<Callable<Long>> polls(Feed.Outlet<Envelope> out) {
        return List.of(() -> {
            reads().forEach((target, read) -> {
                if (beingRead.add(target)) {
                    threads.execute(() -> emit(target, read, out));
                }
            });
            return Tick.INTERVAL_MILLIS - Math.floorMod(clock.getAsLong() - PHASE_MILLIS, Tick.INTERVAL_MILLIS);
        });
    }

    /** One round, with each job read in turn. */
    public List<Sample> sampleOnce() {
        return reads().values().stream().flatMap(read -> read.get().stream()).toList();
    }

    /** Lists the jobs, and returns for each target what is left to do. */
    private Map<String, Supplier<List<Sample>>> reads() {
        long time = clock.getAsLong();
        Map<String, Supplier<List<Sample>>> reads = new TreeMap<>();
        String absence = "no job matches " + Words.quote(watched.source().names()) + " in " + watched.source();
        try {
            finder.list().forEach((target, candidates) -> {
                if (watched.owns(target)) {
                    JobMeter meter = follow(target, time);
                    reads.put(target, () -> read(target, candidates, meter, time));
                }
            });
            followed.values().removeIf(job -> time - job.listedAt() > FORGET_MILLIS);
        } catch (RuntimeException e) {
            absence = Words.cause(e);
        }
        // With no job to speak for, the entry speaks under its own name.
        for (String target : followed.isEmpty() ? Set.of(watched.source().key()) : followed.keySet()) {
            Fault fault =
                    new Fault(target, time, reads.isEmpty() ? absence : "the job is no longer in " + watched.source());
            reads.putIfAbsent(target, () -> List.of(fault));
        }
        return reads;
    }

    private JobMeter follow(String target, long time) {
        Followed known = followed.get(target);
        JobMeter meter = known == null
                ? new JobMeter(target, watched.backlog(), group -> groups.get().read(group))
                : known.meter();
        followed.put(target, new Followed(meter, time));
        return meter;
    }

    /** A reply of a shape that we do not expect is a failed poll like any other. */
    private List<Sample> read(String target, List<FoundJob> candidates, JobMeter meter, long time) {
        try {
            return finder.read(candidates)
                    .map(job -> meter.sample(job, candidates.get(0).name(), time))
                    .orElse(List.of());
        } catch (RuntimeException e) {
            return List.of(new Fault(target, time, Words.cause(e)));
        }
    }

    private void emit(String target, Supplier<List<Sample>> read, Feed.Outlet<Envelope> out) {
        try {
            for (Sample sample : read.get()) {
                out.emit(Envelope.of(sample));
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } finally {
            beingRead.remove(target);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        finder.close();
        groups.close();
    }
}
