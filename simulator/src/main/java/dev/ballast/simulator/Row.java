package dev.ballast.simulator;

/**
 * One step of a run.
 *
 * @param time when the step began
 * @param demand records a second
 * @param workers those paid for; a tier's workers are its cores
 * @param capacity the records a second that could be processed
 * @param delaySeconds the age of the oldest waiting record at the step's end
 * @param rejected the 429s given in the step
 */
public record Row(long time, double demand, int workers, double capacity, double delaySeconds, double rejected) {}
