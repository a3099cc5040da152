/** Clusters as placement sees them, and the plans that it makes. All of it is stored or sent. */
@NullMarked
package dev.ballast.state.placement;

import org.jspecify.annotations.NullMarked;
