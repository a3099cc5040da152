package dev.ballast.state.control;

import dev.ballast.state.placement.Relocation;
import dev.ballast.state.sample.Proposal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where placement stands with its planning.
 *
 * @param moves what is left of the plan
 * @param underway whether the last plan was of use, so that the next goes on to the goal
 * @param proposal a plan that has come back, to be judged against the next survey
 * @param askedAt when a plan that has not come back was asked for, or 0
 * @param rest forbids planning, after advice or a plan that was of no use
 */
public record Agenda(
        List<Relocation> moves,
        boolean underway,
        @Nullable Proposal proposal,
        long askedAt,
        @Nullable Block rest) {
    public static final Agenda EMPTY = new Agenda(List.of(), false, null, 0, null);

    public static Agenda following(List<Relocation> moves) {
        return new Agenda(moves, true, null, 0, null);
    }

    public static Agenda resting(Block rest) {
        return new Agenda(List.of(), false, null, 0, rest);
    }

    public Agenda with(List<Relocation> left) {
        return new Agenda(left, underway, proposal, askedAt, rest);
    }

    public Agenda asked(long time) {
        return new Agenda(moves, underway, null, time, null);
    }

    public Agenda answered(Proposal answer) {
        return new Agenda(moves, underway, answer, 0, rest);
    }
}
