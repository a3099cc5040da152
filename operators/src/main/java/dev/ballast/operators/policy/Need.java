package dev.ballast.operators.policy;

import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.ClusterSample;
import java.util.List;

/** The size that one resource calls for, and a clause with the numbers behind it. */
record Need(Size size, Reason reason, String clause) {

    /** Sums of averages are a rounding error off, and that must not cost a node. */
    private static final double ROUNDING = 1e-9;

    static boolean fits(double demand, double capacity) {
        return demand <= capacity + ROUNDING;
    }

    /** How many nodes of one capacity cover a demand. Where none would, more than a tier can have. */
    static int nodesFor(double demand, double capacityEach) {
        int tooMany = ClusterSample.MAX_NODES + 1;
        return capacityEach <= 0 ? tooMany : (int) Math.min(tooMany, Math.ceil(demand / capacityEach - ROUNDING));
    }

    /** On a tie the earlier need is named. */
    static Need largest(List<Need> needs) {
        return needs.stream().reduce((a, b) -> b.size.exceeds(a.size) ? b : a).orElseThrow();
    }

    String sentence() {
        return Words.capital(clause);
    }
}
