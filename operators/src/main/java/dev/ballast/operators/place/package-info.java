/** Decides which shards move and when, and asks the planner for plans. */
@NullMarked
package dev.ballast.operators.place;

import org.jspecify.annotations.NullMarked;
