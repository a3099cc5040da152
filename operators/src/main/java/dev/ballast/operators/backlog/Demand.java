package dev.ballast.operators.backlog;

/**
 * The policy's formulas. Each gives how many workers or subtasks are needed for each one that runs now.
 *
 * @param keepUp (throughput + backlog growth) / throughput
 * @param catchUp backlog time / catch-up time, or 0 while the backlog is no reason to grow
 */
record Demand(double keepUp, double catchUp, BacklogSettings settings) {
    /** Averages are a rounding error off, and that must not cost a worker. */
    private static final double ROUNDING = 1e-6;

    /**
     * To catch up, the part that holds the job back may work flat out. Afterwards every part should be at the target.
     *
     * @param saturation how near it is to holding the job back, from 0 to 1
     */
    double toGrow(double saturation, double load) {
        return Math.max(behind() ? saturation * (keepUp + catchUp) : 0, load * keepUp / settings.targetCpu());
    }

    /**
     * The mean load should come to the target, and the busiest subtask's should not call for growth. Work on an old
     * backlog is left out, or each restart would raise the next gate's size.
     */
    double toShrink(double load, double busiest) {
        return load >= settings.shrink().cpu()
                ? 1
                : Math.min(1, keepUp)
                        * Math.max(
                                load / settings.targetCpu(),
                                busiest / settings.grow().cpu());
    }

    boolean behind() {
        return catchUp > 0;
    }

    /** Rounded up, so that a job of one can grow at any max_step. */
    int mostAfter(int now) {
        return whole(now * settings.grow().maxStep());
    }

    static int whole(double need) {
        return (int) Math.max(1, Math.ceil(need - ROUNDING));
    }
}
