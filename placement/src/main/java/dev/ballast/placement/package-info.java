/** Plans where shard copies go. No Flink, and no network. */
@NullMarked
package dev.ballast.placement;

import org.jspecify.annotations.NullMarked;
