package dev.ballast.simulator.peers;

import dev.ballast.state.Require;
import dev.ballast.state.config.Units;

/**
 * The fields of a HorizontalPodAutoscaler on CPU.
 *
 * @param targetPercent the average CPU use that it aims at
 */
public record HpaSettings(int targetPercent, int minReplicas, int maxReplicas, Direction up, Direction down) {
    /** The longest stabilisation window that the API accepts. */
    private static final long MAX_WINDOW_MILLIS = Units.HOUR;

    /**
     * Its behaviour in one direction.
     *
     * @param tolerance how far the ratio of use to target may be from 1 without a change
     * @param windowMillis for how long its recommendations must agree
     */
    public record Direction(double tolerance, long windowMillis) {
        public Direction {
            Require.upTo("tolerance", tolerance, 1);
            Require.upTo("the stabilisation window", windowMillis, MAX_WINDOW_MILLIS);
        }
    }

    public HpaSettings {
        Require.positive("the target", targetPercent, 100);
        Require.positive("the minimum of replicas", minReplicas, maxReplicas);
    }

    public static HpaSettings defaults(int minReplicas, int maxReplicas) {
        return new HpaSettings(
                80, minReplicas, maxReplicas, new Direction(0.1, 0), new Direction(0.1, 5 * Units.MINUTE));
    }

    boolean tolerates(double ratio) {
        return ratio >= 1 - down.tolerance() && ratio <= 1 + up.tolerance();
    }
}
