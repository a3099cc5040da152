package dev.ballast.state.control;

/**
 * What a fleet keeps of one job.
 *
 * @param since its first claim
 * @param heardAt its last
 * @param turnAt when it was last given a turn or said that it was rescaling, or 0
 * @param granted the workers that its last turn allowed
 */
public record Seat(long since, long heardAt, int workers, long turnAt, int granted) {}
