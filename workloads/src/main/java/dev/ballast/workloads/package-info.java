/**
 * Jobs for end-to-end tests to scale. Each reads {@code "key sequence padding"} from Kafka, counts by key at a fixed
 * rate per subtask, and writes {@code "key count sumOfSequences"} after every record.
 */
@NullMarked
package dev.ballast.workloads;

import org.jspecify.annotations.NullMarked;
