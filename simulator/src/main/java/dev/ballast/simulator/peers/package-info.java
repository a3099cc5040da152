/** Other ways to size a target, for a backtest to compare with Ballast's policies. */
@NullMarked
package dev.ballast.simulator.peers;

import org.jspecify.annotations.NullMarked;
