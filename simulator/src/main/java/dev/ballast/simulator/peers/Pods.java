package dev.ballast.simulator.peers;

/**
 * A target's pods as HPA sees them in one period.
 *
 * @param replicas those that the target should have; any that are still being emptied are counted beside them
 * @param measured ready pods that have a CPU reading
 * @param cpu the sum of their readings, each from 0 to 1
 * @param missing ready pods without a reading
 */
record Pods(int replicas, int measured, double cpu, int missing, int unready) {
    /** Keeps 0.29 x 100 from being cut to 28, and 10 x 1.1 from being raised to 12. */
    private static final double ROUNDING = 1e-9;

    /**
     * HPA's formula, ceil(pods x use / target). Pods of unknown use damp a change: they count as idle when it would
     * grow, and those that are ready count as full when it would shrink.
     */
    int recommend(HpaSettings settings) {
        double ratio = ratio(cpu, measured, settings);
        boolean growing = ratio > 1;
        int counted = measured + missing + (growing ? unready : 0);
        double damped = ratio(growing ? cpu : cpu + missing, counted, settings);
        boolean turned = growing != (damped > 1);
        return turned || settings.tolerates(damped) ? replicas : (int) Math.ceil(damped * counted - ROUNDING);
    }

    /** The controller works in whole percentages, rounded down. */
    private static double ratio(double cpu, int pods, HpaSettings settings) {
        return Math.floor(100 * cpu / pods + ROUNDING) / settings.targetPercent();
    }
}
