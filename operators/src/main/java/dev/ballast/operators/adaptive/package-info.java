/**
 * The part of the {@code adaptive} policy that jobs and tiers share: the forecast, the budgets, and the size that is
 * cheapest in the long run. It uses {@link StrictMath}, so that a restore on another machine decides alike.
 */
@NullMarked
package dev.ballast.operators.adaptive;

import org.jspecify.annotations.NullMarked;
