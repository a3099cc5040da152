package dev.ballast.simulator;

import dev.ballast.state.config.Units;

/** The clients of a tier. They send a refused request again, after a wait that doubles, and in the end drop it. */
final class Clients {
    /** Logstash's first wait. Six doublings reach its longest, 64 s. */
    private static final double FIRST_WAIT_MILLIS = 2.0 * Units.SECOND;

    private final long stepMillis;

    /** For each retry, a ring with one slot for each step of its wait. */
    private final double[][] waiting;

    private long step;
    private double fresh;
    private double sending;
    private double sent;
    private double rejected;
    private double dropped;

    /** All slots are empty from this step on. Most steps are calm, and need not look. */
    private long calmFrom;

    Clients(int retries, long stepMillis) {
        this.stepMillis = stepMillis;
        this.waiting = new double[retries][];
        for (int retry = 0; retry < retries; retry++) {
            waiting[retry] = new double[(int) Math.max(1, Math.round(FIRST_WAIT_MILLIS * (1 << retry) / stepMillis))];
        }
    }

    /** Begins a step with these new requests, and returns them together with the retries that are due. */
    double send(double requests) {
        fresh = requests;
        sending = requests;
        if (step < calmFrom) {
            for (double[] ring : waiting) {
                sending += ring[slot(ring, 0)];
            }
        }
        sent += sending;
        return sending;
    }

    /** Ends the step. A node does not know a retry from a first try, so it refuses the same share of each. */
    void refused(double requests) {
        if (requests > 0 || step < calmFrom) {
            double share = requests > 0 ? Math.min(1, requests / sending) : 0;
            double again = fresh * share;
            for (double[] ring : waiting) {
                double due = ring[slot(ring, 0)];
                ring[slot(ring, 0)] = again;
                calmFrom = again > 0 ? Math.max(calmFrom, step + ring.length + 1) : calmFrom;
                again = due * share;
            }
            rejected += requests;
            dropped += again;
        }
        step++;
    }

    /** How long ago the oldest request that awaits a retry was first sent. Less than a whole request does not count. */
    long oldestMillis() {
        long oldest = 0;
        long earlierWaits = 0;
        for (int retry = 0; step < calmFrom && retry < waiting.length; retry++) {
            double[] ring = waiting[retry];
            for (int age = 1; age <= ring.length; age++) {
                oldest = ring[slot(ring, age)] >= 1 ? earlierWaits + age : oldest;
            }
            earlierWaits += ring.length;
        }
        return oldest * stepMillis;
    }

    Requests requests(double completed, double queued) {
        double held = queued;
        for (double[] ring : waiting) {
            for (double requests : ring) {
                held += requests;
            }
        }
        return new Requests(sent, completed, rejected, dropped, held);
    }

    private int slot(double[] ring, int stepsAgo) {
        return Math.floorMod(step - stepsAgo, ring.length);
    }
}
