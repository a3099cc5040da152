package dev.ballast.operators.job;

import dev.ballast.state.decision.Reason;

/** A rule's formulas. Each gives how many workers or subtasks are needed for each one that runs now. */
interface Demand {
    /** Averages are a rounding error off, and that must not cost a worker. */
    double ROUNDING = 1e-6;

    /**
     * For the whole job, or one vertex.
     *
     * @param saturation how near it is to holding the job back, from 0 to 1
     */
    double toGrow(double saturation, double load);

    double toShrink(double load, double busiest);

    boolean behind();

    Reason reason();

    /** A sentence on why a job of so many workers needs more. */
    String forWorkers(int now, int wanted);

    /** The same for a vertex that needs so many subtasks. */
    String forSubtasks(double need);

    static int whole(double need) {
        return (int) Math.max(1, Math.ceil(need - ROUNDING));
    }
}
