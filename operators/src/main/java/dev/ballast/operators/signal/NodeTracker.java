package dev.ballast.operators.signal;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Pool;
import dev.ballast.state.sample.PushBack;
import dev.ballast.state.sample.Vitals;
import dev.ballast.state.signal.Ewma;
import dev.ballast.state.signal.NodeSignals;
import dev.ballast.state.signal.PoolSignals;
import dev.ballast.state.signal.PushBackSignals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Folds one sample into a node's averages, turning its counters into rates. */
final class NodeTracker {
    /** After a longer silence the old averages say nothing, and a counter's change could be from any time. */
    private static final long FORGET_MILLIS = Units.MINUTE;

    /** The live heap follows the old generation down at once, and up this slowly. */
    private static final double HEAP_RISE_MILLIS = 15.0 * Units.MINUTE;

    private static final int POOLS = 3;
    private static final List<PoolSignals> NO_POOLS = Collections.nCopies(POOLS, PoolSignals.EMPTY);

    private static final PushBack NO_PUSH_BACK = new PushBack(null, null, null);

    private NodeTracker() {}

    static NodeSignals advance(@Nullable NodeSignals before, NodeSample sample) {
        if (before != null && sample.time() <= before.last().time()) {
            return before;
        }
        if (before == null
                || sample.time() - before.last().time() > FORGET_MILLIS
                || restarted(before.last(), sample)) {
            // Compared with itself, a first sample has counted nothing.
            NodeSignals fresh = new NodeSignals(sample, sample.time(), NO_POOLS, PushBackSignals.EMPTY, Ewma.EMPTY, 0);
            return fold(fresh, sample, Units.SECOND);
        }
        return fold(before, sample, sample.time() - before.last().time());
    }

    private static boolean restarted(NodeSample last, NodeSample next) {
        Long before = last.pools().write().completed();
        Long after = next.pools().write().completed();
        return (before != null && after != null && after < before)
                || (last.vitals() != null
                        && next.vitals() != null
                        && next.vitals().cpuMs() < last.vitals().cpuMs());
    }

    private static NodeSignals fold(NodeSignals before, NodeSample sample, long elapsed) {
        List<PoolSignals> pools = new ArrayList<>(POOLS);
        double completed = 0;
        double rejected = 0;
        for (int i = 0; i < POOLS; i++) {
            Pool pool = poolOf(sample, i);
            if (pool == null) {
                pools.add(idle(before.pools().get(i), elapsed));
                continue;
            }
            Pool last = requireNonNullElse(poolOf(before.last(), i), pool);
            double done = rise(last.completed(), pool.completed());
            pools.add(pool(before.pools().get(i), pool, done, elapsed));
            completed += done;
            rejected += rise(last.rejected(), pool.rejected());
        }
        PushBackSignals pushBack = pushBack(before, sample, completed, rejected, elapsed);

        Vitals vitals = sample.vitals();
        Vitals last = before.last().vitals();
        Ewma cores = before.busyCores();
        double heap = vitals == null ? 0 : vitals.oldHeapBytes();
        if (vitals != null && last != null && sample.time() > before.last().time()) {
            cores = cores.add((double) (vitals.cpuMs() - last.cpuMs()) / elapsed, elapsed);
            heap = Math.min(
                    heap, before.liveHeapBytes() + (heap - before.liveHeapBytes()) * elapsed / HEAP_RISE_MILLIS);
        }
        return new NodeSignals(sample, before.since(), pools, pushBack, cores, heap);
    }

    private static @Nullable Pool poolOf(NodeSample sample, int index) {
        return switch (index) {
            case 0 -> sample.pools().write();
            case 1 -> sample.pools().systemWrite();
            default -> sample.pools().systemCriticalWrite();
        };
    }

    private static PoolSignals idle(PoolSignals before, long elapsed) {
        return before.busy().known() ? new PoolSignals(before.busy().add(0, elapsed), before.taskMs(), 0, 0) : before;
    }

    /**
     * Task time is thread time over tasks finished. Thread time waits until a task finishes, so tasks longer than
     * the interval are measured whole, and a stalled pool does not drive the estimate to infinity.
     */
    private static PoolSignals pool(PoolSignals before, Pool pool, double done, long elapsed) {
        Ewma busy = before.busy().add(pool.active(), elapsed);
        if (pool.taskMs() != null) {
            return new PoolSignals(busy, before.taskMs().add(pool.taskMs(), elapsed), 0, pool.queue());
        }
        boolean counted = before.busy().known() && pool.completed() != null;
        double threadMs = counted ? before.uncreditedMs() + pool.active() * elapsed : 0;
        return done > 0
                ? new PoolSignals(busy, before.taskMs().addEvents(threadMs, done, elapsed), 0, pool.queue())
                : new PoolSignals(busy, before.taskMs().addEvents(0, 0, elapsed), threadMs, pool.queue());
    }

    private static PushBackSignals pushBack(
            NodeSignals node, NodeSample sample, double completed, double queueFull, long elapsed) {
        PushBack last = requireNonNullElse(node.last().pushBack(), NO_PUSH_BACK);
        PushBack next = requireNonNullElse(sample.pushBack(), NO_PUSH_BACK);
        double pressured = rise(last.pressureRejections(), next.pressureRejections());
        double throttledMs = rise(last.throttleMs(), next.throttleMs());
        double refused = queueFull + pressured;
        PushBackSignals before = node.pushBack();
        return new PushBackSignals(
                before.refusedShare().addEvents(refused, refused + completed, elapsed),
                before.throttledShare().add(Math.min(1, throttledMs / elapsed), elapsed),
                next.pressure() == null ? before.pressure() : before.pressure().add(next.pressure(), elapsed),
                queueFull > 0 ? sample.time() : before.queueFullAt(),
                pressured > 0 ? sample.time() : before.pressureAt(),
                throttledMs > 0 ? sample.time() : before.throttledAt());
    }

    /** A counter that falls has restarted. That is not a negative rate. */
    private static double rise(@Nullable Long before, @Nullable Long after) {
        return before == null || after == null ? 0 : (double) Math.max(0, after - before);
    }
}
