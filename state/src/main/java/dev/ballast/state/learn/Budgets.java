package dev.ballast.state.learn;

/**
 * How far a target is over what it may spend. Below zero it has some saved.
 *
 * @param time of the last tick
 * @param missedMillis time in which the objective was missed
 * @param missingMillis for how long it has now been missed without a break
 * @param sizeSince when the last size that was counted began
 */
public record Budgets(long time, double missedMillis, long missingMillis, double rescales, long sizeSince) {
    Budgets forgiven() {
        return new Budgets(time, Math.min(0, missedMillis), missingMillis, rescales, sizeSince);
    }
}
