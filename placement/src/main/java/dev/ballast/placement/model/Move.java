package dev.ballast.placement.model;

/** A copy and the node that it is to go to, by their numbers in a {@link Layout}. */
public record Move(int copy, int to) {}
