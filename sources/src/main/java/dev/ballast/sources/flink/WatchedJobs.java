package dev.ballast.sources.flink;

import dev.ballast.clients.flink.JobSource;
import dev.ballast.sources.feed.Watched;
import dev.ballast.state.config.Catalog;
import java.util.function.LongSupplier;

/**
 * The jobs of one entry, to collect from.
 *
 * @param owners the key of the entry that collects each target
 */
public record WatchedJobs(JobSource source, BacklogSource backlog, Catalog<String> owners) implements Watched {
    @Override
    public JobCollector open(LongSupplier clock) {
        return new JobCollector(this, clock);
    }

    /** A closer entry with a source of its own takes a target away from a pattern. */
    public boolean owns(String target) {
        return owners.find(target).filter(source.key()::equals).isPresent();
    }
}
