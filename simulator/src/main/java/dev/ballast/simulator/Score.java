package dev.ballast.simulator;

/**
 * How a run went. A run that was stopped is scored on the steps that it took.
 *
 * @param waste paid capacity over total demand, minus one; infinite where there was no demand
 * @param breach the share of the time in which the oldest waiting record was over {@link #BREACH_SECONDS} old
 * @param rescales changes in the workers paid for
 * @param workerHours core-hours for a tier
 * @param requests sent to a tier, with every retry
 * @param rejected the 429s that a tier gave
 * @param dropped requests that were refused on their last try
 */
public record Score(
        double waste,
        double breach,
        int rescales,
        double workerHours,
        double days,
        double maxDelaySeconds,
        double requests,
        double rejected,
        double dropped) {

    public static final double BREACH_SECONDS = 60;

    public double rescalesPerDay() {
        return rescales / days;
    }

    public double rejectedShare() {
        return requests == 0 ? 0 : rejected / requests;
    }
}
