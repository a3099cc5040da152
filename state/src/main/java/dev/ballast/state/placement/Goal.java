package dev.ballast.state.placement;

/**
 * What a plan should reach, and with how much.
 *
 * @param stopAt the peak that is good enough; 1 asks for the best there is
 * @param heatFloor busy threads a core up to which a node is never too hot, however idle the others are
 * @param diskFloor the share of its disk up to which a node is never too full
 */
public record Goal(int maxMoves, double stopAt, double heatFloor, double diskFloor) {
    public static final int ANY_MOVES = Integer.MAX_VALUE;
    public static final double GOOD_ENOUGH = 1.10;
    public static final double IDLE_HEAT = 0.02;
    public static final double IDLE_DISK = 0.1;

    public static Goal of(int maxMoves, double stopAt) {
        return new Goal(maxMoves, stopAt, 0, 0);
    }
}
