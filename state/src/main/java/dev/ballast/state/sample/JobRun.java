package dev.ballast.state.sample;

import dev.ballast.state.Require;
import dev.ballast.state.Words;
import org.jspecify.annotations.Nullable;

/**
 * One deployment of a job, and whether it can be rescaled.
 *
 * @param id Flink's job id, which a redeploy changes
 * @param workers those that it runs on
 * @param uptimeMs since its last restart
 * @param checkpointAgeMs of its latest completed checkpoint; absent if there is none
 * @param obstacle why Ballast cannot rescale it
 * @param stateLoss why a rescale would lose its state
 * @param missing figures that are known to be left out
 * @param sizeDropped whether it was deployed without the size that its resource still declares
 */
public record JobRun(
        String id,
        Scaling scaling,
        int workers,
        long uptimeMs,
        @Nullable Long checkpointAgeMs,
        @Nullable String obstacle,
        @Nullable String stateLoss,
        @Nullable String missing,
        @Nullable Boolean sizeDropped) {

    /** What a rescale sets. */
    public enum Scaling {
        /** The number of TaskManagers, and the job spreads over them. */
        WORKERS,
        /** Each vertex's parallelism, and the job gets TaskManagers of its own to fit. */
        VERTICES,
        /** Each vertex's parallelism, in a session cluster where other jobs can use any slot that it frees. */
        SLOTS
    }

    public JobRun {
        Require.name("id", id);
        Require.present("scaling", scaling);
        Require.upTo("workers", workers, JobSample.MAX_WORKERS);
        Require.counter("uptime_ms", uptimeMs);
        Require.counter("checkpoint_age_ms", checkpointAgeMs);
        obstacle = obstacle == null ? null : Words.line(obstacle);
        stateLoss = stateLoss == null ? null : Words.line(stateLoss);
        missing = missing == null ? null : Words.line(missing);
    }

    public JobRun measured(long sinceRestartMs, @Nullable String leftOut) {
        return new JobRun(
                id, scaling, workers, sinceRestartMs, checkpointAgeMs, obstacle, stateLoss, leftOut, sizeDropped);
    }
}
