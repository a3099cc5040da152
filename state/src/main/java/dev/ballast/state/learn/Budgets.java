package dev.ballast.state.learn;

/**
 * How far a target is over what it may spend. Below zero it has some saved.
 *
 * @param time of the last tick
 * @param seenMillis how much time the ticks cover
 * @param missedMillis time in which the objective was missed
 * @param sizeSince when the present size began
 * @param wishes what the policy has wanted at this size
 */
public record Budgets(long time, long seenMillis, double missedMillis, double rescales, long sizeSince, Wishes wishes) {

    /**
     * What a policy has asked for, which it may not get.
     *
     * @param changeAt when it last asked for another size, or 0
     * @param shortSince since when it has known the target to be too small, or 0
     */
    public record Wishes(long changeAt, long shortSince) {
        public static final Wishes NONE = new Wishes(0, 0);
    }

    public Budgets with(Wishes wanted) {
        return new Budgets(time, seenMillis, missedMillis, rescales, sizeSince, wanted);
    }

    Budgets forgiven() {
        return new Budgets(time, seenMillis, Math.min(0, missedMillis), Math.min(0, rescales), sizeSince, wishes);
    }
}
