package dev.ballast.bench.models;

/**
 * One step, of a real target or of its model. A figure that does not apply is 0.
 *
 * @param waiting a job's backlog or a tier's write queues, at the step's end
 * @param delaySeconds the age of a job's oldest record
 * @param busyThreads the mean over the step
 * @param rejected the 429s in the step
 */
record Reading(double waiting, double delaySeconds, double busyThreads, double rejected) {}
