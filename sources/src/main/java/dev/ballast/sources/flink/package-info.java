/** Turns what Flink and Kafka say of streaming jobs into samples. */
@NullMarked
package dev.ballast.sources.flink;

import org.jspecify.annotations.NullMarked;
