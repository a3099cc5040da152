package dev.ballast.placement.wave;

import dev.ballast.placement.heat.Forecast;
import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.Words;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A cluster as placement sees it at one survey: with its leaving nodes, and the copies that must cool down. */
public final class Outlook {
    /** A node this busy for each core is short of CPU, and not only hotter than the rest. */
    private static final double SATURATED = 0.9;
    /** The least by which a plan must cut the nodes' summed excess, unless it removes all. */
    private static final double WORTHWHILE = 0.01;

    private final Snapshot foreseen;
    private final Map<String, LocalDate> future;
    private final History history;
    private final Goal goal;
    private final Layout layout;
    private final Rules rules;

    /**
     * The legal moves of a plan, up to the last that is of use, and what they achieve.
     *
     * @param sentence the peaks that they lead to
     */
    public record Trial(List<Relocation> moves, String sentence) {}

    /** What is wrong with a layout. Duties come first: copies on leaving nodes, full disks and counts out of band. */
    private record Trouble(int duties, double excess) {
        boolean below(Trouble other, double by) {
            return duties < other.duties
                    || (duties == other.duties
                            && excess < other.excess
                            && other.excess - excess >= Math.min(by, other.excess));
        }
    }

    /** Throws {@link IllegalArgumentException} if the snapshot contradicts itself. */
    public Outlook(Snapshot forecast, Set<String> leaving, History history, Goal goal) {
        this.history = history;
        this.goal = goal;
        List<DataNode> nodes = forecast.nodes().stream()
                .map(node -> leaving.contains(node.name()) ? node.in(DataNode.Stage.LEAVING) : node)
                .toList();
        foreseen =
                new Snapshot(forecast.settings(), nodes, history.mark(forecast.shards(), leaving), forecast.indices());
        future = Forecast.future(foreseen, history.time());
        layout = Layout.of(foreseen.withShards(foreseen.shards().stream()
                .map(copy -> future.containsKey(copy.index()) ? copy.withHeat(0, 0) : copy)
                .toList()));
        rules = Rules.of(layout);
    }

    /** With today's heat, so an index whose day is yet to come has none. */
    public Snapshot snapshot() {
        return layout.snapshot();
    }

    public History history() {
        return history;
    }

    public long time() {
        return history.time();
    }

    /** Moves that even out the written indices. The filling nodes may take those that otherwise stay put. */
    public List<Relocation> spread(Set<String> filling) {
        return Spread.of(foreseen, future, filling, history, goal);
    }

    /** Whether there is a duty, or a node over this peak. */
    public boolean above(double line) {
        return new Trouble(0, 0).below(trouble(line), 0);
    }

    /** Checks a plan against the cluster as it is now. Empty unless it helps with what is over this peak. */
    public Optional<Trial> attempt(List<Relocation> plan, double line) {
        List<Relocation> legal = new ArrayList<>();
        List<Move> applied = new ArrayList<>();
        Trouble before = trouble(line);
        Trouble best = trouble(goal.stopAt());
        Optional<Trial> trial = Optional.empty();
        for (Relocation relocation : plan) {
            Move move = layout.find(relocation).orElse(null);
            if (move == null || history.undoneBy(relocation) || !rules.allows(move.copy(), move.to())) {
                continue;
            }
            layout.move(move.copy(), move.to());
            applied.add(move);
            legal.add(relocation);
            Trouble now = trouble(goal.stopAt());
            if (now.below(best, 0) && trouble(line).below(before, WORTHWHILE)) {
                best = now;
                trial = Optional.of(new Trial(
                        List.copyOf(legal),
                        "With " + Words.count(legal.size(), "move") + " they come to " + Words.number(peak(Load.HEAT))
                                + " and " + Words.number(peak(Load.DISK)) + "."));
            }
        }
        applied.forEach(move -> layout.undo(move.copy()));
        return trial;
    }

    private Trouble trouble(double line) {
        Goal aim = new Goal(goal.maxMoves(), line, goal.heatFloor(), goal.diskFloor());
        int duties = 0;
        double excess = 0;
        for (Tier tier : rules.tiers()) {
            duties += tier.mustLeave()
                    + tier.nodes()
                            .map(node -> rules.band().miss(node) + (rules.disk().overfull(node) ? 1 : 0))
                            .sum();
            excess += excess(tier, Load.HEAT, aim) + excess(tier, Load.DISK, aim);
        }
        return new Trouble(duties, excess);
    }

    /** A sum over the nodes, since a few moves cannot lower the peak of a large tier. */
    private static double excess(Tier tier, Load load, Goal aim) {
        double limit = tier.goodEnough(load, aim);
        return tier.nodes()
                .mapToDouble(node -> Math.max(0, tier.ratio(load, node) / limit - 1))
                .sum();
    }

    /** The nodes with under half their share of both copies and bytes: new ones, and those that came back empty. */
    public List<String> shortOfShare() {
        return rules.tiers().stream()
                .flatMap(tier -> tier.nodes()
                        .filter(node -> tier.ratio(Load.COUNT, node) < 0.5 && tier.ratio(Load.DISK, node) < 0.5)
                        .mapToObj(node -> layout.node(node).name()))
                .toList();
    }

    /** Whether a leaving node still holds copies. */
    public boolean emptying() {
        return rules.tiers().stream().anyMatch(tier -> tier.mustLeave() > 0);
    }

    /** Whether a node of the tier of this name is out of CPU or disk. */
    public boolean strained(String name) {
        return rules.tiers().stream()
                .filter(tier -> tier.name().equals(name))
                .flatMapToInt(Tier::nodes)
                .anyMatch(node ->
                        layout.use(Load.HEAT, node) >= SATURATED || rules.disk().overfull(node));
    }

    /** The nodes that stay. */
    public int nodesOf(DataTier wanted) {
        return rules.tiers().stream()
                .filter(tier -> tier.dataTier() == wanted)
                .mapToInt(Tier::size)
                .sum();
    }

    public Map<String, Double> signals() {
        double moving = foreseen.shards().stream()
                .filter(copy -> copy.movingTo() != null)
                .count();
        return Map.of("heat_peak", peak(Load.HEAT), "disk_peak", peak(Load.DISK), "moving", moving);
    }

    public String sentence() {
        return "The heat peak is " + Words.number(peak(Load.HEAT)) + " and the disk peak "
                + Words.number(peak(Load.DISK)) + ".";
    }

    private double peak(Load load) {
        return rules.tiers().stream().mapToDouble(tier -> tier.peak(load)).max().orElse(1);
    }
}
