/** The placement benchmark: generated clusters, the peers that plan for them, and the referees of every plan. */
@NullMarked
package dev.ballast.bench.placement;

import org.jspecify.annotations.NullMarked;
