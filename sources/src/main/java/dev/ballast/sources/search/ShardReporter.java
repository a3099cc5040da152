package dev.ballast.sources.search;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.clients.search.ClusterFacts;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.ShardStatus;
import dev.ballast.state.sample.SurveyPage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Reports a cluster's shards: their status every second, and a survey on a slower beat. */
final class ShardReporter {
    private final String target;
    private final long windowMillis;
    private final Reading<List<Survey>> parts;
    private final AtomicReference<@Nullable List<Survey>> unsent = new AtomicReference<>();
    private final SurveyBeat beat;

    ShardReporter(String target, long windowMillis, LongSupplier clock) {
        this.target = target;
        this.windowMillis = windowMillis;
        this.beat = new SurveyBeat(windowMillis);
        this.parts = new Reading<>(clock);
    }

    /** Makes a survey of sizing's listing of the copies, if one is due. */
    void survey(SearchClient client, ShardSurvey listing, Optional<ClusterState> state) {
        boolean placing = state.filter(seen -> seen.balancer() == ShardStatus.Balancer.BALLAST)
                .isPresent();
        if (beat.due(listing.copies(), listing.time(), placing)) {
            parts.poll(() -> SurveyPage.split(ClusterFacts.read(client).survey(listing.copies(), listing.time())))
                    .ifPresent(unsent::set);
        }
    }

    /** The pages go out with the status, so that the target's clock cannot pass them. */
    List<Sample> sample(long time, Optional<ClusterState> state, Optional<String> failure) {
        List<Sample> samples = new ArrayList<>();
        List<Survey> survey = requireNonNullElse(unsent.getAndSet(null), List.of());
        for (int i = 0; i < survey.size(); i++) {
            Survey part = survey.get(i);
            samples.add(new SurveyPage(target, Math.max(time, part.time()), i + 1, survey.size(), windowMillis, part));
        }
        state.ifPresent(seen -> samples.add(new ShardStatus(target, time, seen.health(), seen.balancer())));
        failure.or(parts::failure).ifPresent(message -> samples.add(new Fault(target, time, message)));
        return samples;
    }
}
