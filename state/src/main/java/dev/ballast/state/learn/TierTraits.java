package dev.ballast.state.learn;

import dev.ballast.state.signal.Ewma;
import org.jspecify.annotations.Nullable;

/**
 * What a tier's queues show, and how long its growth takes.
 *
 * @param queuedMillis the thread time that waited at the last tick, if every node reported
 * @param queueGrowth in threads
 * @param leadMillis from the decision to grow until the new nodes carry their share
 * @param measuredAt the time of the last growth that this counts
 */
public record TierTraits(@Nullable Double queuedMillis, Ewma queueGrowth, double leadMillis, long measuredAt) {}
