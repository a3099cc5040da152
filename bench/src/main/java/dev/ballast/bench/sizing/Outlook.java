package dev.ballast.bench.sizing;

import dev.ballast.simulator.Row;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.Score;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.config.Units;

/** The least waste and breach that a job's run can still end with. It lets a search stop a run that has lost. */
final class Outlook {
    private static final int GRACE_STEPS = (int) (Score.BREACH_SECONDS * Units.SECOND / Trace.STEP_MILLIS);

    private final Scenario scenario;
    private final double demand;
    private double owed;
    private double paid;
    private int steps;
    private int breaches;

    /**
     * The waste holds for a run that breaches at most this share of the time. A record that is never processed breaches
     * every step from a minute after its arrival, so such a run must pay for all records but those near the end.
     */
    Outlook(Scenario scenario, double mostBreach) {
        this.scenario = scenario;
        Trace trace = scenario.trace();
        double excusedFrom = trace.steps() * (1 - mostBreach) - GRACE_STEPS - 2;
        double sum = 0;
        for (int step = 0; step < trace.steps(); step++) {
            sum += trace.demand(step);
            owed = step < excusedFrom ? sum : owed;
        }
        this.demand = sum;
    }

    void add(Row row) {
        steps++;
        breaches += row.delaySeconds() > Score.BREACH_SECONDS ? 1 : 0;
        paid += row.workers() * scenario.workerRate();
        owed -= row.demand();
    }

    int steps() {
        return steps;
    }

    double waste() {
        return (paid + Math.max(0, owed)) / demand - 1;
    }

    double breach() {
        return (double) breaches / scenario.trace().steps();
    }
}
