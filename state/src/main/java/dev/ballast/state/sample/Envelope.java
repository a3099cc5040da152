package dev.ballast.state.sample;

import dev.ballast.state.decision.Outcome;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds exactly one sample. Flink can store a record of known fields, and not an interface. */
public record Envelope(
        Origin origin,
        @Nullable ClusterSample cluster,
        @Nullable NodeSample node,
        @Nullable Fault fault,
        @Nullable Outcome outcome,
        @Nullable StandingSample standing,
        @Nullable JobSample job,
        @Nullable Claim claim,
        @Nullable Turn turn,
        @Nullable ShardStatus shards,
        @Nullable SurveyPage page,
        @Nullable Proposal proposal,
        @Nullable Departure departure,
        @Nullable Shortfall shortfall,
        @Nullable WriterSample writer,
        @Nullable SinkSample sink) {

    private static final Origin OURS = Origin.line(0);

    public static Envelope of(Sample sample, Origin origin) {
        return new Envelope(
                origin,
                only(ClusterSample.class, sample),
                only(NodeSample.class, sample),
                only(Fault.class, sample),
                only(Outcome.class, sample),
                only(StandingSample.class, sample),
                only(JobSample.class, sample),
                only(Claim.class, sample),
                only(Turn.class, sample),
                only(ShardStatus.class, sample),
                only(SurveyPage.class, sample),
                only(Proposal.class, sample),
                only(Departure.class, sample),
                only(Shortfall.class, sample),
                only(WriterSample.class, sample),
                only(SinkSample.class, sample));
    }

    private static <T> @Nullable T only(Class<T> kind, Sample sample) {
        return kind.isInstance(sample) ? kind.cast(sample) : null;
    }

    /** Wraps a sample that Ballast made itself. */
    public static Envelope of(Sample sample) {
        return of(sample, OURS);
    }

    public Sample sample() {
        if (node != null) {
            return node;
        }
        if (job != null) {
            return job;
        }
        if (cluster != null) {
            return cluster;
        }
        return Stream.of(
                        fault, outcome, standing, claim, turn, shards, page, proposal, departure, shortfall, writer,
                        sink)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    /** Feedback bears the time of the decision that caused it, so it says nothing of the target's clock. */
    public boolean feedback() {
        return outcome != null
                || standing != null
                || turn != null
                || proposal != null
                || departure != null
                || shortfall != null
                || writer != null
                || sink != null;
    }
}
