package dev.ballast.placement.exact;

import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.placement.search.Bound;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Peaks;
import java.io.IOException;
import java.util.List;

/** Decides whether the solver could better one tier's plan, has it try, and picks the winner. */
final class TierRefiner {
    /** Two peaks this close are the same. */
    static final double SAME = 1e-7;

    /** In a tier that is not small, only a plan of up to this many moves is refined. */
    private static final int WAVE = 32;

    /** A sample is not worth a process when the plan is this close to its bound. */
    private static final double CLOSE = 1e-3;

    /** Work for the leading peak, in CP-SAT's deterministic seconds. Each later stage has a quarter of it. */
    private static final double WORK = 1;

    /** Without a proof, a gain in the heat peak must pay for a higher disk peak and for more moves at these rates. */
    private static final double DISK_PRICE = 0.25;

    private static final double MOVE_PRICE = 5e-4;

    private final Rules rules;
    private final Tier tier;
    private final Goal goal;
    private final List<Move> plan;
    private final boolean small;
    private final int budget;
    private final Peaks searched;
    private final boolean heatLeads;

    /** @param proved whether no plan over this layout, within the budget, has a lower heat peak */
    record Result(List<Move> moves, boolean proved) {}

    /** @param plan the search's, which is not applied to the layout */
    TierRefiner(Rules rules, Tier tier, Goal goal, List<Move> plan, int allowed) {
        this.rules = rules;
        this.tier = tier;
        this.goal = goal;
        this.plan = plan;
        small = Candidates.small(rules, tier);
        budget = small ? allowed : Math.min(allowed, WAVE);
        searched = counted(plan);
        heatLeads = open(Load.HEAT, searched.heatPeak());
    }

    /** Disk alone is worth a solve only in a small tier, and only if heat has left it some moves. */
    boolean couldHelp() {
        return budget > 0
                && plan.size() <= budget
                && (heatLeads || (small && plan.size() < budget && open(Load.DISK, searched.diskPeak())));
    }

    Result refine(SolverProcess solver) throws IOException, InterruptedException {
        Candidates candidates = new Candidates(rules, tier);
        List<Move> choices = small ? candidates.all(plan) : candidates.sample(plan);
        if (choices.isEmpty()) {
            return new Result(plan, small);
        }
        TierProgram program = new TierProgram(rules, tier, choices, budget, plan, solver);
        if (!small) {
            program.hold(Load.DISK, floor(Load.DISK));
        }
        boolean proved = heatLeads && program.lower(Load.HEAT, floor(Load.HEAT), WORK) && small;
        if (heatLeads && counted(program.best()).heatPeak() > searched.heatPeak() - SAME) {
            return new Result(plan, proved);
        }
        program.hold(Load.HEAT, floor(Load.HEAT));
        if (counted(program.best()).diskPeak() > floor(Load.DISK)) {
            program.lower(Load.DISK, floor(Load.DISK), heatLeads ? WORK / 4 : WORK);
        }
        if (!heatLeads && counted(program.best()).diskPeak() > searched.diskPeak() - SAME) {
            return new Result(plan, false);
        }
        program.hold(Load.DISK, floor(Load.DISK));
        program.shorten(WORK / 4);
        // At the floor the solver stops looking, which proves nothing about lower peaks.
        boolean lowest = proved && counted(program.best()).heatPeak() > floor(Load.HEAT) + SAME;
        return new Result(proved || pays(program.best()) ? program.best() : plan, lowest);
    }

    private boolean pays(List<Move> moves) {
        Peaks peaks = counted(moves);
        double gain = searched.heatPeak() - peaks.heatPeak() + DISK_PRICE * (searched.diskPeak() - peaks.diskPeak());
        return gain > MOVE_PRICE * Math.max(0, moves.size() - plan.size());
    }

    private boolean open(Load load, double peak) {
        return peak > Math.max(floor(load), new Bound(rules, tier, load).within(budget)) + (small ? SAME : CLOSE);
    }

    private double floor(Load load) {
        return tier.goodEnough(load, goal);
    }

    /** The peaks after some moves. Going below the goal counts for nothing. */
    private Peaks counted(List<Move> moves) {
        Peaks peaks = Trial.after(rules.layout(), moves, tier::peaks);
        return new Peaks(Math.max(floor(Load.HEAT), peaks.heatPeak()), Math.max(floor(Load.DISK), peaks.diskPeak()));
    }
}
