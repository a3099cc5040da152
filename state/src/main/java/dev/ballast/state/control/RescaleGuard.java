package dev.ballast.state.control;

import dev.ballast.state.Words;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.JobRun;
import java.io.Serializable;
import java.util.Optional;

/**
 * Refuses a rescale that is unsafe. The controller asks it when deciding, and the actuator again before writing.
 *
 * @param stateless whether the job's owner says that it has no state to lose
 */
public record RescaleGuard(long maxCheckpointAgeMillis, boolean stateless) implements Serializable {

    /** Why not. */
    public record Objection(Reason reason, String explanation) {}

    public static RescaleGuard read(Section target) {
        return new RescaleGuard(
                target.millis("max_checkpoint_age", 10 * Units.MINUTE, 10 * Units.SECOND, Units.DAY),
                target.flag("stateless"));
    }

    public Optional<Objection> objection(JobRun run) {
        if (run.obstacle() != null) {
            return Optional.of(new Objection(Reason.CANNOT_RESCALE, run.obstacle()));
        }
        if (stateless) {
            return Optional.empty();
        }
        if (run.stateLoss() != null) {
            return Optional.of(new Objection(Reason.WOULD_LOSE_STATE, run.stateLoss()));
        }
        Long age = run.checkpointAgeMs();
        if (age == null) {
            return Optional.of(new Objection(
                    Reason.NO_CHECKPOINT, "The job has no completed checkpoint, so a rescale would lose its state."));
        }
        return age <= maxCheckpointAgeMillis
                ? Optional.empty()
                : Optional.of(new Objection(
                        Reason.NO_CHECKPOINT,
                        "The job would go back to a checkpoint that is " + Words.duration(age)
                                + " old, and max_checkpoint_age is " + Words.duration(maxCheckpointAgeMillis) + "."));
    }
}
