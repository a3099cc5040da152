package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import org.jspecify.annotations.Nullable;

/**
 * What a job tells its fleet: its size, and whether it is rescaling or wants to.
 *
 * @param target the fleet's key
 * @param wanted the workers that it asks a turn for
 * @param least the fewest with which it could use the turn
 */
public record Claim(
        String target,
        @IsoTime long time,
        String job,
        int workers,
        boolean rescaling,
        @Nullable Integer wanted,
        int least)
        implements Sample {

    public Claim {
        Require.name("target", target);
        Require.name("job", job);
        Require.upTo("workers", workers, JobSample.MAX_WORKERS);
        Require.upTo("wanted", wanted, JobSample.MAX_WORKERS);
        Require.upTo("least", least, JobSample.MAX_WORKERS);
    }
}
