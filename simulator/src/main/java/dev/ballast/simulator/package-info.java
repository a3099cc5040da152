/** Models of a streaming job and a search tier, and the backtest that runs a policy against them. */
@NullMarked
package dev.ballast.simulator;

import org.jspecify.annotations.NullMarked;
