package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import dev.ballast.state.Words;

/**
 * A tier tells a job that writes to it that it pushes back.
 *
 * @param target the job
 * @param refusedShare of the tier's write tasks
 * @param explanation sentences with the tier's numbers, and what is being done about them
 */
public record SinkSample(
        String target, @IsoTime long time, String tier, Severity severity, double refusedShare, String explanation)
        implements LinkSample {

    /** What the push-back means for the job. */
    public enum Severity {
        /** Too little to be what limits a job. */
        SLIGHT,
        /** It limits the job, and should pass by itself. */
        LIMITING,
        /** It limits the job, and the tier will not grow unless a person acts. */
        STUCK
    }

    public SinkSample {
        Require.name("target", target);
        Require.name("tier", tier);
        Require.present("severity", severity);
        Require.upTo("refused_share", refusedShare, 1);
        Require.present("explanation", explanation);
        explanation = Words.line(explanation);
    }

    @Override
    public String job() {
        return target;
    }

    public boolean limiting() {
        return severity != Severity.SLIGHT;
    }

    public SinkSample at(long heardAt) {
        return new SinkSample(target, heardAt, tier, severity, refusedShare, explanation);
    }
}
