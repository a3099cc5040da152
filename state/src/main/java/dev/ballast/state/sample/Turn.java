package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import org.jspecify.annotations.Nullable;

/**
 * A fleet's answer to a job that wants to rescale.
 *
 * @param time that of the claim
 * @param workers the most that the job may go to; absent if it must wait
 * @param explanation why it must wait, or gets less than it wanted
 */
public record Turn(
        String target, @IsoTime long time, @Nullable Integer workers, String explanation) implements Sample {
    public Turn {
        Require.name("target", target);
        Require.upTo("workers", workers, JobSample.MAX_WORKERS);
        Require.present("explanation", explanation);
        explanation = Words.line(explanation);
    }
}
