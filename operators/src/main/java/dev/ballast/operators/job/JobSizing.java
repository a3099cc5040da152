package dev.ballast.operators.job;

import dev.ballast.state.Size;
import java.util.Optional;

/** The part of the policy that depends on whether the job's vertices are known. Every size is within the limits. */
interface JobSizing {

    /**
     * A size for growth.
     *
     * @param how a sentence on what called for it
     * @param limit what kept it from being larger, if anything
     */
    record Plan(Size size, String how, Optional<String> limit) {}

    static JobSizing of(Job job, JobSettings settings) {
        return job.vertices().isEmpty() ? new WholeJobSizing(job, settings) : new VertexSizing(job, settings);
    }

    /** No part of it is smaller than now. */
    Plan larger(Demand demand);

    /** No part of it is larger than now. */
    Size smallest(Demand demand);

    /** The job as a whole brought to this many workers, or as near as it can go. */
    Size withWorkers(int workers);

    /** A size cut down to at most this many workers. */
    Size within(Size size, int workers);
}
