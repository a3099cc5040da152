package dev.ballast.operators.fleet;

import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Seat;
import dev.ballast.state.sample.Claim;
import dev.ballast.state.sample.Turn;
import dev.ballast.state.signal.Tick;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives out turns to rescale. Nothing has to be given back: a turn lapses when its job stops renewing it. */
public final class Fleet {
    /** How long a job may use a turn after asking for it. */
    public static final long TURN_MILLIS = 15 * Units.SECOND;

    /** How often a job that is not rescaling tells its size. */
    public static final long BEAT_MILLIS = 30 * Units.SECOND;

    /** A job that has been silent for this long has gone, and its workers with it. */
    public static final long FORGET_MILLIS = 5 * Units.MINUTE;

    /** Outlasts a turn by the time that it takes to hear that the job has used it. */
    private static final long LEASE_MILLIS = TURN_MILLIS + 2 * Tick.INTERVAL_MILLIS;

    private Fleet() {}

    /** The claiming job's new seat, and the answer if it asked for a turn. */
    public record Ruling(Seat seat, Optional<Turn> turn) {}

    /** The others are looked at only when a turn is asked for, so a beat costs the same in any fleet. */
    public static Ruling rule(Claim claim, @Nullable Seat before, Iterable<Seat> others, FleetLimits limits) {
        long time = claim.time();
        Seat known = before == null || gone(before, time) ? new Seat(time, time, 0, 0, 0) : before;
        Seat seat = new Seat(
                known.since(), time, claim.workers(), claim.rescaling() ? time : known.turnAt(), known.granted());
        if (claim.wanted() == null) {
            return new Ruling(seat, Optional.empty());
        }
        Turn turn = answer(claim, claim.wanted(), seat.since(), others, limits);
        return new Ruling(
                turn.workers() == null ? seat : new Seat(seat.since(), time, seat.workers(), time, turn.workers()),
                Optional.of(turn));
    }

    static boolean gone(Seat seat, long time) {
        return Math.abs(time - seat.heardAt()) > FORGET_MILLIS;
    }

    private static Turn answer(Claim claim, int wanted, long seatedAt, Iterable<Seat> others, FleetLimits limits) {
        int rescaling = 0;
        long taken = 0;
        long since = seatedAt;
        for (Seat other : others) {
            if (!gone(other, claim.time())) {
                boolean hasTurn = Math.abs(claim.time() - other.turnAt()) <= LEASE_MILLIS;
                rescaling += hasTurn ? 1 : 0;
                taken += Math.max(other.workers(), hasTurn ? other.granted() : 0);
                since = Math.min(since, other.since());
            }
        }
        if (rescaling >= limits.maxRescaling()) {
            return turn(
                    claim,
                    null,
                    "The fleet is rescaling " + Words.count(rescaling, "other job") + ", and max_rescaling is "
                            + limits.maxRescaling() + ".");
        }
        Integer total = limits.totalWorkers();
        if (total == null || wanted <= claim.workers()) {
            return turn(claim, wanted, "");
        }
        if (claim.time() - since <= BEAT_MILLIS + Tick.INTERVAL_MILLIS) {
            return turn(claim, null, "The fleet is still counting its workers.");
        }
        long room = total - taken;
        String full = "The fleet's other jobs have " + Words.count((double) taken, "worker") + ", and total_workers is "
                + total + ".";
        // A turn that the job could not use would only keep others from theirs.
        return room < claim.least()
                ? turn(claim, null, full)
                : turn(claim, (int) Math.min(wanted, room), room < wanted ? full : "");
    }

    private static Turn turn(Claim claim, @Nullable Integer workers, String explanation) {
        return new Turn(claim.job(), claim.time(), workers, explanation);
    }
}
