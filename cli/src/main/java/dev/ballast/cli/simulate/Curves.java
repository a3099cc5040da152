package dev.ballast.cli.simulate;

import dev.ballast.simulator.Row;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;

/** What one run looked like in one view, in the same memory however long it was. */
public final class Curves {
    final Band demand;
    final Band workers;
    final Band delaySeconds;
    final Band rejectedPerSecond;

    /** Summed from the start of the view. */
    final Band workerHours;

    private final View view;
    private final int buckets;
    private long workerSteps;

    Curves(View view) {
        this.view = view;
        buckets = Math.min(Plot.COLUMNS, view.steps());
        demand = new Band(buckets);
        workers = new Band(buckets);
        delaySeconds = new Band(buckets);
        rejectedPerSecond = new Band(buckets);
        workerHours = new Band(buckets);
    }

    void add(Row row) {
        long step = (row.time() - view.startMillis()) / Trace.STEP_MILLIS;
        if (step < 0 || step >= view.steps()) {
            return;
        }
        int bucket = (int) (step * buckets / view.steps());
        workerSteps += row.workers();
        demand.add(bucket, row.demand());
        workers.add(bucket, row.workers());
        delaySeconds.add(bucket, row.delaySeconds());
        rejectedPerSecond.add(bucket, row.rejected() * Units.SECOND / Trace.STEP_MILLIS);
        workerHours.add(bucket, (double) workerSteps * Trace.STEP_MILLIS / Units.HOUR);
    }
}
