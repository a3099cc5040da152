package dev.ballast.bench.placement;

import dev.ballast.state.Json;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Relocation;
import dev.ballast.state.placement.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What each planner made of one cluster. Every one of Ballast's moves has passed Elasticsearch's deciders. */
record Contest(String name, int nodes, int copies, double heatPeak, double diskPeak, List<Outcome> outcomes) {
    static final String BALLAST = "ballast";
    static final String GREEDY = "greedy";
    static final List<Integer> BUDGETS = List.of(50, 500, Goal.ANY_MOVES);

    static Contest hold(String name, Snapshot snapshot, boolean withStockBalancer)
            throws IOException, InterruptedException {
        Layout start = new Layout(snapshot);
        Contest contest = new Contest(
                name,
                snapshot.nodes().size(),
                snapshot.shards().size(),
                start.heatPeak(),
                start.diskPeak(),
                new ArrayList<>());
        Path file = Files.createTempFile("ballast-snapshot", ".json");
        try {
            Json.MAPPER.writeValue(file, snapshot);
            for (int allowed : BUDGETS) {
                PlanCommand run = PlanCommand.run(file, allowed);
                if (run.moves().size() > allowed) {
                    throw new IllegalStateException(run.moves().size() + " moves, where " + allowed + " were allowed");
                }
                Layout end = Master.after(snapshot, run.moves()).layout();
                contest.add(
                        Outcome.of(BALLAST, Outcome.Budget.of(allowed, start), end, run.seconds(), run.megabytes()));
                contest.add(peer(GREEDY, snapshot, allowed, () -> Greedy.plan(snapshot, allowed)));
            }
        } finally {
            Files.delete(file);
        }
        if (withStockBalancer) {
            contest.add(peer("elasticsearch", snapshot, Goal.ANY_MOVES, () -> StockBalancer.byDefault(snapshot)));
            contest.add(peer(
                    "elasticsearch_given_heat", snapshot, Goal.ANY_MOVES, () -> StockBalancer.givenHeat(snapshot)));
        }
        return contest;
    }

    List<Outcome> of(String planner) {
        return outcomes.stream()
                .filter(outcome -> outcome.planner().equals(planner))
                .toList();
    }

    private void add(Outcome outcome) {
        System.err.println(name + ": " + outcome);
        outcomes.add(outcome);
    }

    private static Outcome peer(String planner, Snapshot snapshot, int allowed, Supplier<List<Relocation>> plan) {
        long start = System.nanoTime();
        List<Relocation> moves = plan.get();
        double seconds = (System.nanoTime() - start) / 1e9;
        Layout layout = new Layout(snapshot);
        Outcome.Budget budget = Outcome.Budget.of(allowed, layout);
        moves.forEach(layout::apply);
        return Outcome.of(planner, budget, layout, seconds, null);
    }
}
