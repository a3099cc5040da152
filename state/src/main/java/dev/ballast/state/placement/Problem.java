package dev.ballast.state.placement;

/** What the planner is asked. */
public record Problem(String target, long time, Snapshot snapshot, Goal goal) {}
