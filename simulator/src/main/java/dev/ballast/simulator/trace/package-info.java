/** Demand over time, and the files that it is read from. */
@NullMarked
package dev.ballast.simulator.trace;

import org.jspecify.annotations.NullMarked;
