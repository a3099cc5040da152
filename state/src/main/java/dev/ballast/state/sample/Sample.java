package dev.ballast.state.sample;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.ballast.state.decision.Outcome;

/** One record of the metrics topic, keyed by its target. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = ClusterSample.class, name = "cluster"),
    @JsonSubTypes.Type(value = NodeSample.class, name = "node"),
    @JsonSubTypes.Type(value = JobSample.class, name = "job"),
    @JsonSubTypes.Type(value = Fault.class, name = "fault"),
    @JsonSubTypes.Type(value = Outcome.class, name = "outcome"),
    @JsonSubTypes.Type(value = StandingSample.class, name = "standing"),
    @JsonSubTypes.Type(value = Claim.class, name = "claim"),
    @JsonSubTypes.Type(value = Turn.class, name = "turn"),
    @JsonSubTypes.Type(value = ShardStatus.class, name = "shards"),
    @JsonSubTypes.Type(value = SurveyPage.class, name = "survey"),
    @JsonSubTypes.Type(value = Proposal.class, name = "proposal"),
    @JsonSubTypes.Type(value = Departure.class, name = "departure"),
    @JsonSubTypes.Type(value = Shortfall.class, name = "shortfall"),
    @JsonSubTypes.Type(value = WriterSample.class, name = "writer"),
    @JsonSubTypes.Type(value = SinkSample.class, name = "sink")
})
public interface Sample {
    String target();

    /** Epoch milliseconds on the target's own clock. */
    long time();
}
