package dev.ballast.placement.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.plan.Planner;
import dev.ballast.placement.plan.Plans;
import dev.ballast.placement.rules.Rules;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RefinementTest {
    private static final String ALLOCATION = "cluster.routing.allocation.";

    /** Starting from no plan at all, so that nothing rests on the search. */
    @Test
    void aSmallClusterGetsTheLowestPeakThatAnyLegalSequenceReaches() throws Exception {
        try (SolverProcess solver = new SolverProcess(SolverClassPath::find)) {
            for (int seed = 0; seed < 24; seed++) {
                Rules rules = rules(cluster(seed, 4 + seed % 2, 6));
                Tier tier = rules.tiers().get(0);
                Goal goal = Goal.of(3, 1);

                TierRefiner.Result result = new TierRefiner(rules, tier, goal, List.of(), 3).refine(solver);

                assertThat(checked(rules, goal, result.moves()).after().heatPeak())
                        .as("seed " + seed)
                        .isCloseTo(lowestPeak(rules, tier, 3), within(1e-6));
                assertThat(result.proved()).as("seed " + seed).isTrue();
            }
        }
    }

    @Test
    void thePlannerSaysWhenItsPlanIsProvedAndGivesTheSamePlanAgain() {
        Plan plan = Planner.plan(lumpy(), Goal.of(3, 1));

        assertThat(plan.after().heatPeak()).isCloseTo(8 / 7.5, within(1e-9)).isGreaterThan(plan.heatBound());
        assertThat(plan.tiers().get(0).optimal()).isTrue();
        assertThat(Planner.plan(lumpy(), Goal.of(3, 1))).isEqualTo(plan);
    }

    @Test
    void aSampleOfALargeTierImprovesAPoorWaveAndProvesNothing() throws Exception {
        Rules rules = rules(cluster(1, 30, 200));
        Tier tier = rules.tiers().get(0);
        Goal goal = Goal.of(2, 1);
        assertThat(Candidates.small(rules, tier)).isFalse();

        try (SolverProcess solver = new SolverProcess(SolverClassPath::find)) {
            TierRefiner.Result result = new TierRefiner(rules, tier, goal, List.of(), 2).refine(solver);

            Plan plan = checked(rules, goal, result.moves());
            assertThat(plan.after().heatPeak()).isLessThan(plan.before().heatPeak() - 0.05);
            assertThat(plan.after().diskPeak())
                    .isLessThanOrEqualTo(plan.before().diskPeak() + 1e-6);
            assertThat(result.proved()).isFalse();
        }
    }

    @Test
    void theMovesOfADrainAreKeptAndTheRestAreImproved() {
        Snapshot staying = lumpy();
        List<DataNode> nodes = new ArrayList<>(staying.nodes());
        nodes.add(node("old").in(DataNode.Stage.LEAVING));
        List<Copy> copies = new ArrayList<>(staying.shards());
        copies.add(Copy.of("cold", 0, true, "old", 1));
        Rules rules = rules(new Snapshot(Map.of(), nodes, copies, List.of()));
        Move drain = new Move(copies.size() - 1, 1);

        Refinement refinement = Refinement.of(rules, Goal.of(2, 1), List.of(drain));

        assertThat(refinement.moves()).hasSize(2).contains(drain);
        assertThat(checked(rules, Goal.of(2, 1), refinement.moves()).after().heatPeak())
                .isCloseTo(8 / 7.5, within(1e-9));
    }

    @Test
    void noProcessStartsForAPlanThatMeetsItsGoalOrItsBound() {
        Rules rules = rules(lumpy());
        Rules giant = rules(twoNodes(20, 1, 1));
        List<Move> best = List.of(new Move(1, 1));
        Supplier<List<Path>> forbidden = () -> fail("the solver was started");

        assertThat(Refinement.of(rules, Goal.of(3, 2), List.of(), new SolverProcess(forbidden))
                        .optimal())
                .isEmpty();
        assertThat(Refinement.of(giant, Goal.of(3, 1), best, new SolverProcess(forbidden))
                        .optimal())
                .hasSize(1);
    }

    @Test
    void thePlanStandsWhenTheSolverCannotRun() {
        List<Move> poor = List.of(new Move(2, 1));

        Refinement refinement = Refinement.of(
                rules(lumpy()), Goal.of(3, 1), poor, new SolverProcess(() -> List.of(Path.of("missing.jar"))));

        assertThat(refinement.moves()).isEqualTo(poor);
        assertThat(refinement.optimal()).isEmpty();
    }

    @Test
    void anInterruptCancelsThePlanAndIsKept() {
        SolverProcess interrupting = new SolverProcess(() -> {
            Thread.currentThread().interrupt();
            return SolverClassPath.find();
        });

        assertThatThrownBy(() -> Refinement.of(rules(lumpy()), Goal.of(3, 1), List.of(), interrupting))
                .isInstanceOf(CancellationException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    private static double lowestPeak(Rules rules, Tier tier, int moves) {
        double lowest = tier.peak(Load.HEAT);
        for (int copy = 0; moves > 0 && copy < rules.layout().copyCount(); copy++) {
            for (int to = 0; to < rules.layout().nodeCount(); to++) {
                if (rules.allows(copy, to)) {
                    lowest = Math.min(
                            lowest,
                            Trial.after(
                                    rules.layout(),
                                    List.of(new Move(copy, to)),
                                    () -> lowestPeak(rules, tier, moves - 1)));
                }
            }
        }
        return lowest;
    }

    /** Throws if a move is illegal in its turn. */
    private static Plan checked(Rules rules, Goal goal, List<Move> moves) {
        assertThat(moves).hasSizeLessThanOrEqualTo(goal.maxMoves());
        return Plans.of(
                rules.layout().snapshot(),
                goal,
                moves.stream().map(rules.layout()::relocation).toList());
    }

    private static Rules rules(Snapshot snapshot) {
        return Rules.of(Layout.of(snapshot));
    }

    /** Its best split is 8 and 7, where the bound allows 7.5. */
    private static Snapshot lumpy() {
        return twoNodes(6, 4, 2, 3);
    }

    /** The last copy is on the second node, and the rest on the first. */
    private static Snapshot twoNodes(double... heat) {
        List<Copy> copies = IntStream.range(0, heat.length)
                .mapToObj(i -> Copy.of("logs", i, true, i < heat.length - 1 ? "a" : "b", 0)
                        .withHeat(heat[i], 0))
                .toList();
        return new Snapshot(Map.of(), List.of(node("a"), node("b")), copies, List.of());
    }

    private static DataNode node(String name) {
        return DataNode.of(name, 8, 1000, Map.of());
    }

    /** Unequal nodes with tight disks and some pins. The seed picks zones, shared hosts or a limit on one index. */
    private static Snapshot cluster(int seed, int nodeCount, int shards) {
        Random random = new Random(seed * 7919L);
        List<Copy> copies = new ArrayList<>();
        for (int shard = 0; shard < shards; shard++) {
            int[] holders = random.ints(0, nodeCount).distinct().limit(2).toArray();
            long bytes = 50 + random.nextInt(200);
            for (int node : holders) {
                copies.add(Copy.of("logs" + shard % 2, shard / 2, node == holders[0], "n" + node, bytes)
                        .withHeat(random.nextDouble(), 0)
                        .withPin(random.nextInt(10) == 0));
            }
        }
        long disk = (long) (copies.stream().mapToLong(Copy::bytes).sum() / 0.6 / nodeCount);
        List<DataNode> nodes = IntStream.range(0, nodeCount)
                .mapToObj(n -> new DataNode(
                        "n" + n,
                        4 + n % 2,
                        disk,
                        random.nextInt(30),
                        Map.of("zone", "z" + n % 3),
                        List.of("data"),
                        null,
                        "10.0.0." + n / 2,
                        null,
                        null,
                        null))
                .toList();
        Map<String, String> settings = Map.of(
                ALLOCATION + "awareness.attributes",
                seed % 3 == 0 ? "zone" : "",
                ALLOCATION + "same_shard.host",
                String.valueOf(seed % 3 == 1));
        IndexInfo limited =
                new IndexInfo("logs0", Map.of("index.routing.allocation.total_shards_per_node", "2"), false, null);
        return new Snapshot(settings, nodes, copies, seed % 3 == 2 ? List.of(limited) : List.of());
    }
}
