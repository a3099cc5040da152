/** The {@code flink-autoscaler} library, with a simulated job in place of Flink's REST API and of Kubernetes. */
@NullMarked
package dev.ballast.bench.autoscaler;

import org.jspecify.annotations.NullMarked;
