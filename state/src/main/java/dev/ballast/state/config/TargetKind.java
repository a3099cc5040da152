package dev.ballast.state.config;

/** What a target is. */
public enum TargetKind {
    TIER,
    JOB,
    /** The shards of a whole cluster. */
    SHARDS
}
