/** From a cluster's counters to each copy's heat, today's and that of indices yet to be written. */
@NullMarked
package dev.ballast.placement.heat;

import org.jspecify.annotations.NullMarked;
