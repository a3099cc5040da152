package dev.ballast.operators.policy;

import dev.ballast.state.decision.Reason;

/**
 * The writes that a tier is sized for.
 *
 * @param cores what they need
 * @param spare the share to leave on top of that, and of the tier's CPU
 */
record Load(double cores, double spare, Reason reason, String clause) {
    static Load measured(Tier tier, double spare) {
        return new Load(tier.ingestLoad(), spare, Reason.INGEST_LOAD, tier.loadClause());
    }

    double withSpare() {
        return cores * (1 + spare);
    }
}
