package dev.ballast.placement.exact;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.placement.search.Bound;
import dev.ballast.placement.search.Sequence;
import dev.ballast.state.placement.Goal;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The search's plan, with each tier's moves replaced by the solver's where those are better. */
public final class Refinement {
    private static final Logger LOG = LoggerFactory.getLogger(Refinement.class);

    /** Index filters can make any number of tiers, and each solve may take seconds. */
    private static final int MOST_TIERS = 3;

    private final Rules rules;
    private final Layout layout;
    private final Goal goal;
    private final Set<String> optimal = new HashSet<>();
    private List<Move> moves;
    private int solved;

    private Refinement(Rules rules, Goal goal, List<Move> searched) {
        this.rules = rules;
        this.goal = goal;
        layout = rules.layout();
        moves = searched;
    }

    /**
     * The layout must not have the moves applied, and is left as it was. If the solver fails, the moves stand and the
     * cause is logged. An interrupt ends it with a {@link CancellationException}.
     */
    public static Refinement of(Rules rules, Goal goal, List<Move> searched) {
        return of(rules, goal, searched, new SolverProcess(SolverClassPath::find));
    }

    static Refinement of(Rules rules, Goal goal, List<Move> searched, SolverProcess solver) {
        Refinement refinement = new Refinement(rules, goal, searched);
        try (solver) {
            for (Tier tier : rules.tiers()) {
                refinement.refine(tier, solver);
            }
        } catch (IOException | RuntimeException e) {
            // An interrupt can show as the failure of a file operation.
            if (!Thread.currentThread().isInterrupted()) {
                LOG.warn("The exact solver failed, so the plan of the local search stands: {}", e.toString());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("planning was interrupted");
        }
        rules.tiers().stream().filter(refinement::meetsBound).forEach(tier -> refinement.optimal.add(tier.name()));
        return refinement;
    }

    /** In a legal order. */
    public List<Move> moves() {
        return moves;
    }

    /** The names of the tiers in which no plan of the allowed size has a lower heat peak. */
    public Set<String> optimal() {
        return optimal;
    }

    /** The moves of other tiers, and those that drain or fill a node, go first and are kept as they are. */
    private void refine(Tier tier, SolverProcess solver) throws IOException, InterruptedException {
        BitSet staying = new BitSet();
        tier.nodes().forEach(staying::set);
        List<Move> own = moves.stream()
                .filter(move -> staying.get(layout.home(move.copy())) && !fills(move))
                .toList();
        Set<Move> replaceable = Set.copyOf(own);
        List<Move> kept =
                moves.stream().filter(move -> !replaceable.contains(move)).toList();
        TierRefiner.Result result = null;
        kept.forEach(move -> layout.move(move.copy(), move.to()));
        try {
            if (solved < MOST_TIERS && tier.mustLeave() == 0) {
                TierRefiner refiner = new TierRefiner(rules, tier, goal, own, goal.maxMoves() - kept.size());
                if (refiner.couldHelp()) {
                    solved++;
                    result = refiner.refine(solver);
                }
            }
        } finally {
            kept.forEach(move -> layout.undo(move.copy()));
        }
        if (result != null
                && adopt(Stream.concat(kept.stream(), result.moves().stream()).toList())
                && result.proved()
                && kept.isEmpty()
                && tier.nodes().noneMatch(layout::filling)) {
            optimal.add(tier.name());
        }
    }

    /** A kept move may have needed one of the replaced moves to go before it. */
    private boolean adopt(List<Move> proposal) {
        List<Move> ordered = Sequence.of(rules, proposal);
        boolean legal = ordered.size() == proposal.size();
        if (legal) {
            moves = ordered;
        }
        return legal;
    }

    private boolean fills(Move move) {
        return layout.filling(move.to()) && layout.weight(Load.WRITE, move.copy()) > 0;
    }

    private boolean meetsBound(Tier tier) {
        double bound = new Bound(rules, tier, Load.HEAT).within(goal.maxMoves());
        return tier.mean(Load.HEAT) > 0
                && Trial.after(layout, moves, () -> tier.peak(Load.HEAT)) <= bound + TierRefiner.SAME;
    }
}
