/** Makes a plan from a snapshot, and says how good it is and what stands in its way. */
@NullMarked
package dev.ballast.placement.plan;

import org.jspecify.annotations.NullMarked;
