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
        @Nullable Shortfall shortfall) {

    private static final Origin OURS = Origin.line(0);

    public static Envelope of(Sample sample, Origin origin) {
        return new Envelope(
                origin,
                sample instanceof ClusterSample cluster ? cluster : null,
                sample instanceof NodeSample node ? node : null,
                sample instanceof Fault fault ? fault : null,
                sample instanceof Outcome outcome ? outcome : null,
                sample instanceof StandingSample standing ? standing : null,
                sample instanceof JobSample job ? job : null,
                sample instanceof Claim claim ? claim : null,
                sample instanceof Turn turn ? turn : null,
                sample instanceof ShardStatus shards ? shards : null,
                sample instanceof SurveyPage page ? page : null,
                sample instanceof Proposal proposal ? proposal : null,
                sample instanceof Departure departure ? departure : null,
                sample instanceof Shortfall shortfall ? shortfall : null);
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
        return Stream.of(fault, outcome, standing, claim, turn, shards, page, proposal, departure, shortfall)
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
                || shortfall != null;
    }
}
