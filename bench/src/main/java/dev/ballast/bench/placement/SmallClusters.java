package dev.ballast.bench.placement;

import dev.ballast.placement.plan.Planner;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.placement.TierPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * On how many small random clusters each planner reaches the lowest heat peak there is.
 *
 * @param proved how many of Ballast's plans said themselves that they were optimal
 */
record SmallClusters(int clusters, int ballast, int proved, int searchAlone, int greedy) {
    private static final int CLUSTERS = 20;
    private static final int ZONES = 3;
    private static final double ROUNDING = 1e-6;

    static SmallClusters measure() {
        SmallClusters score = new SmallClusters(0, 0, 0, 0, 0);
        for (int seed = 1; seed <= CLUSTERS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            score = score.with(generate(random), Goal.of(random.nextInt(2, 5), 1));
        }
        return score;
    }

    private SmallClusters with(Snapshot snapshot, Goal goal) {
        double optimum = Exhaustive.lowestPeak(snapshot, goal.maxMoves());
        Plan plan = Planner.plan(snapshot, goal);
        int hit = hit(snapshot, plan.moves(), optimum);
        boolean claimed = plan.tiers().stream().allMatch(TierPlan::optimal);
        if (claimed && hit == 0) {
            throw new IllegalStateException(plan + " claims to be optimal, but " + optimum + " can be reached");
        }
        return new SmallClusters(
                clusters + 1,
                ballast + hit,
                proved + (claimed ? 1 : 0),
                searchAlone + hit(snapshot, Planner.searchOnly(snapshot, goal).moves(), optimum),
                greedy + hit(snapshot, Greedy.plan(snapshot, goal.maxMoves()), optimum));
    }

    private static int hit(Snapshot snapshot, List<Relocation> moves, double optimum) {
        return Master.after(snapshot, moves).layout().heatPeak() <= optimum + ROUNDING ? 1 : 0;
    }

    /** 4 to 6 nodes in three zones, and 8 to 12 shards of two copies. One shard in ten is pinned. */
    private static Snapshot generate(SplittableRandom random) {
        int nodes = random.nextInt(4, 7);
        List<Copy> copies = new ArrayList<>();
        for (int shard = random.nextInt(8, 13); shard > 0; shard--) {
            int first = random.nextInt(nodes);
            int second = random.ints(0, nodes)
                    .filter(node -> node % ZONES != first % ZONES)
                    .findFirst()
                    .orElseThrow();
            long bytes = random.nextLong(5_000_000_000L, 50_000_000_000L);
            boolean pinned = random.nextInt(10) == 0;
            for (int node : List.of(first, second)) {
                copies.add(Copy.of("index" + shard, 0, node == first, "n" + node, bytes)
                        .withHeat(random.nextExponential(), 0)
                        .withPin(pinned));
            }
        }
        long disk = (long) (copies.stream().mapToLong(Copy::bytes).sum() / random.nextDouble(0.4, 0.75) / nodes);
        List<DataNode> all = IntStream.range(0, nodes)
                .mapToObj(node -> DataNode.of("n" + node, 8, disk, Map.of("zone", "z" + node % ZONES)))
                .toList();
        return new Snapshot(DailyCluster.SETTINGS, all, copies, List.of());
    }
}
