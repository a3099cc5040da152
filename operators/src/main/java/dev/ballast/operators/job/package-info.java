/** Sizes a streaming job: the guards, the {@code backlog} thresholds, and the {@code adaptive} rule with what it learns. */
@NullMarked
package dev.ballast.operators.job;

import org.jspecify.annotations.NullMarked;
