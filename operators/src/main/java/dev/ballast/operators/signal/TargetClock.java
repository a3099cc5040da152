package dev.ballast.operators.signal;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.operators.signal.SignalStore.Shelf;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.LinkSample;
import dev.ballast.state.sample.SetAside;
import dev.ballast.state.sample.SetAside.Cause;
import dev.ballast.state.signal.ClockState;
import dev.ballast.state.signal.ClockState.Suspicion;
import dev.ballast.state.signal.JobSignals;
import dev.ballast.state.signal.Tick;
import dev.ballast.state.signal.TierSignals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a target's time from its samples alone. Samples wait for their tick and are then applied in time order,
 * so slight disorder changes nothing. A jump is put to a vote, so one wrong timestamp, or one shipper with a wrong
 * clock, cannot move the time.
 */
public final class TargetClock {
    /** A tick is decided once a sample this much later has arrived. */
    public static final long LATENESS_MILLIS = 2 * Units.SECOND;

    static final int MAX_HELD_SAMPLES = 50_000;

    private static final long JUMP_MILLIS = Units.MINUTE;
    private static final long CONFIRMING_SPAN_MILLIS = 4 * Units.SECOND;
    private static final int CONFIRMING_LEAD = 3;
    private static final Comparator<Envelope> BY_TIME =
            Comparator.comparingLong(envelope -> envelope.sample().time());

    private final String target;
    private final SignalStore store;
    private final Consumer<Tick> ticks;
    private final Consumer<SetAside> setAside;

    public TargetClock(String target, SignalStore store, Consumer<Tick> ticks, Consumer<SetAside> setAside) {
        this.target = target;
        this.store = store;
        this.ticks = ticks;
        this.setAside = setAside;
    }

    public void accept(Envelope sample) throws Exception {
        store.save(admit(store.clock(), sample));
    }

    /** Decides the ticks that the samples reach, or the first tick if they reach none. */
    public void endOfInput() throws Exception {
        ClockState clock = dismissSuspicion(store.clock());
        if (!clock.ticked() && clock.waiting() == 1) {
            Envelope only = store.take(Shelf.WAITING_FOR_TICK).get(0);
            store.put(Shelf.WAITING_FOR_TICK, only);
            store.saveJob(only.job() == null ? null : JobTracker.alone(only.job()));
        }
        if (clock.now() != ClockState.UNSET) {
            store.save(tickThrough(clock, clock.ticked() ? clock.now() : Math.max(clock.now(), clock.nextTick())));
        }
    }

    private ClockState admit(ClockState clock, Envelope sample) throws Exception {
        long time = sample.sample().time();
        if (sample.feedback()) {
            // Taken in at once, or the words for a target that has gone silent would pile up.
            if (sample.sample() instanceof LinkSample word) {
                store.save(LinkTracker.heard(store.tier(), word, clock.now() == ClockState.UNSET ? time : clock.now()));
                return clock;
            }
            return hold(clock, sample, clock.now(), clock.nextTick());
        }
        if (clock.now() == ClockState.UNSET) {
            return admit(
                    new ClockState(time, tickOf(time), false, clock.waiting(), ClockState.UNSET, time, null), sample);
        }
        if (Math.abs(time - clock.now()) <= (sample.job() == null ? JUMP_MILLIS : JobTracker.LONGEST_INTERVAL_MILLIS)) {
            long nextTick = clock.ticked() ? clock.nextTick() : Math.min(clock.nextTick(), tickOf(time));
            ClockState held = hold(voteAgainstJump(clock), sample, time, nextTick);
            return tickThrough(held, held.now() - LATENESS_MILLIS);
        }
        // The clock goes back only to undo a jump. Time that it has been through is never decided twice.
        if (time > clock.now() || (time > clock.gapFrom() && time < clock.gapTo())) {
            return voteForJump(clock, sample);
        }
        setAside.accept(SetAside.of(Cause.STALE, offset(clock, sample) + ", which is already decided", sample));
        return clock;
    }

    private ClockState hold(ClockState clock, Envelope sample, long time, long nextTick) throws Exception {
        if (clock.waiting() < MAX_HELD_SAMPLES) {
            store.put(Shelf.WAITING_FOR_TICK, sample);
        } else {
            setAside.accept(SetAside.of(Cause.OVERFLOW, "over " + MAX_HELD_SAMPLES + " samples for one tick", sample));
        }
        return clock.accepted(time, nextTick);
    }

    private ClockState tickThrough(ClockState start, long time) throws Exception {
        ClockState clock = start;
        while (clock.nextTick() <= time) {
            List<Envelope> due = new ArrayList<>();
            List<Envelope> feedback = new ArrayList<>();
            int later = 0;
            for (Envelope sample : store.take(Shelf.WAITING_FOR_TICK)) {
                if (sample.feedback()) {
                    feedback.add(sample);
                } else if (sample.sample().time() <= clock.nextTick()) {
                    due.add(sample);
                } else {
                    store.put(Shelf.WAITING_FOR_TICK, sample);
                    later++;
                }
            }
            due.sort(BY_TIME);
            TierSignals tier = TierTracker.advance(store.tier(), due, feedback, clock.nextTick());
            store.save(tier);
            ticks.accept(new Tick(
                    target,
                    clock.nextTick(),
                    tier,
                    advanceJob(due),
                    ShardTracker.advance(store, due),
                    feedback,
                    Tick.Kind.DUE));
            clock = clock.afterTick(later);
        }
        return clock;
    }

    private @Nullable JobSignals advanceJob(List<Envelope> inTimeOrder) throws Exception {
        JobSignals job = store.job();
        for (Envelope sample : inTimeOrder) {
            job = sample.job() == null ? job : JobTracker.advance(job, sample.job());
        }
        if (job != null) {
            store.saveJob(job);
        }
        return job;
    }

    private ClockState voteAgainstJump(ClockState clock) throws Exception {
        Suspicion suspicion = clock.suspicion();
        return suspicion == null || suspicion.lead() == 1
                ? dismissSuspicion(clock)
                : clock.with(new Suspicion(suspicion.time(), suspicion.lead() - 1, suspicion.samples()));
    }

    private ClockState voteForJump(ClockState before, Envelope sample) throws Exception {
        long time = sample.sample().time();
        ClockState clock = supports(before, time) ? before : dismissSuspicion(before);
        Suspicion earlier = requireNonNullElse(clock.suspicion(), new Suspicion(time, 0, 0));
        Suspicion suspicion = new Suspicion(Math.min(earlier.time(), time), earlier.lead() + 1, earlier.samples() + 1);
        store.put(Shelf.WAITING_FOR_CONFIRMATION, sample);
        boolean confirmed = suspicion.lead() >= CONFIRMING_LEAD && time - suspicion.time() >= CONFIRMING_SPAN_MILLIS;
        return confirmed ? jump(clock, suspicion.time()) : clock.with(suspicion);
    }

    private static boolean supports(ClockState clock, long time) {
        Suspicion suspicion = clock.suspicion();
        return suspicion != null
                && suspicion.samples() < MAX_HELD_SAMPLES
                && time >= suspicion.time() - JUMP_MILLIS
                && (time > clock.now()) == (suspicion.time() > clock.now());
    }

    private ClockState jump(ClockState before, long time) throws Exception {
        ClockState clock = before;
        long gapFrom = clock.gapFrom();
        if (time > clock.now()) {
            clock = tickThrough(clock, clock.now());
            // One jump straight after another may both be wrong, so the way back to before the first stays open.
            gapFrom = clock.now() - clock.gapTo() >= JUMP_MILLIS ? clock.now() : gapFrom;
        } else {
            store.take(Shelf.WAITING_FOR_TICK);
            store.save(TierSignals.EMPTY);
            store.saveJob(null);
            store.saveHeat(null);
            clock = clock.afterTick(0);
        }
        clock = new ClockState(time, tickOf(time), true, clock.waiting(), gapFrom, time, null);
        List<Envelope> confirmed = store.take(Shelf.WAITING_FOR_CONFIRMATION);
        confirmed.sort(BY_TIME);
        for (Envelope sample : confirmed) {
            clock = admit(clock, sample);
        }
        return clock;
    }

    private ClockState dismissSuspicion(ClockState clock) throws Exception {
        if (clock.suspicion() == null) {
            return clock;
        }
        for (Envelope sample : store.take(Shelf.WAITING_FOR_CONFIRMATION)) {
            setAside.accept(SetAside.of(
                    Cause.CLOCK_JUMP, offset(clock, sample) + ", and later samples did not confirm the jump", sample));
        }
        return clock.with(null);
    }

    private static String offset(ClockState clock, Envelope sample) {
        long offset = sample.sample().time() - clock.now();
        return "time is " + Words.duration(Math.abs(offset)) + (offset > 0 ? " after" : " before")
                + " the target's clock at " + Words.time(clock.now());
    }

    private static long tickOf(long time) {
        return -Math.floorDiv(-time, Tick.INTERVAL_MILLIS) * Tick.INTERVAL_MILLIS;
    }
}
