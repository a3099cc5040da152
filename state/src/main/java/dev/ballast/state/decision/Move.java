package dev.ballast.state.decision;

/** The direction of a decision. */
public enum Move {
    SCALE_UP,
    SCALE_DOWN,
    HOLD,
    MOVE_SHARDS
}
