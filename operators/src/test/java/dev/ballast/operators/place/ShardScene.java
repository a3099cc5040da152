package dev.ballast.operators.place;

import dev.ballast.operators.Pipeline;
import dev.ballast.operators.control.PlacementRules;
import dev.ballast.operators.signal.TargetClock;
import dev.ballast.placement.plan.Planner;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.Step;
import dev.ballast.state.placement.EarlyIndex;
import dev.ballast.state.placement.Problem;
import dev.ballast.state.placement.Transfer;
import dev.ballast.state.sample.Departure;
import dev.ballast.state.sample.Proposal;
import dev.ballast.state.sample.ShardStatus;
import dev.ballast.state.sample.Shortfall;
import dev.ballast.state.sample.StandingSample;
import dev.ballast.state.sample.SurveyPage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A {@link FakeCluster} in a closed loop with the controller's plain code, a minute at a time. */
final class ShardScene {
    static final String TARGET = "logs/shards";
    static final long WINDOW_MILLIS = 12 * Units.MINUTE;

    final FakeCluster cluster = new FakeCluster();
    final List<Decision> journal = new ArrayList<>();
    final List<Action> actions = new ArrayList<>();
    final List<Transfer> moves = new ArrayList<>();
    final List<Shortfall> shortfalls = new ArrayList<>();
    final Pipeline pipeline;
    List<String> leaving = List.of();
    int surveyMinutes = 1;
    /** How actions end. Null for no answer. */
    Outcome.Status answer = Outcome.Status.APPLIED;

    boolean performs = true;
    int plans;
    Decision last;
    Consumer<EarlyIndex> creator = index -> {};
    private int minute;

    ShardScene(boolean places, Map<String, Object> placement) {
        pipeline = new Pipeline(
                TARGET,
                section -> PlacementRules.read("logs", section).orElseThrow(),
                Map.of(),
                Map.of("act", places ? List.of("place") : List.of(), "placement", placement));
    }

    /** Nodes n0 and up, each in its own zone, with an old index of 1 GB shards. Those on n0 are five times as hot. */
    static ShardScene skewed(int nodes, int shardsEach, boolean places, Map<String, Object> placement) {
        ShardScene scene = new ShardScene(places, placement);
        for (int node = 0; node < nodes; node++) {
            scene.cluster.addNode("n" + node, 1024 * Units.GB, "z" + node);
        }
        for (FakeCluster.Shard copy : scene.cluster.create("old", nodes * shardsEach, 0, 0)) {
            copy.bytes = Units.GB;
            copy.search = copy.node.equals("n0") ? 0.25 : 0.05;
        }
        return scene;
    }

    /** As {@link #skewed}, with all shards equally hot, and past the time that it takes to take over. */
    static ShardScene even(int nodes, int shardsEach, Map<String, Object> placement) {
        ShardScene scene = skewed(nodes, shardsEach, true, placement);
        scene.cluster.copies.forEach(copy -> copy.search = 0.05);
        scene.minutes(70);
        return scene;
    }

    /** Passes time, and returns the moves that began in it. */
    List<Transfer> minutes(int count) {
        int before = moves.size();
        for (int i = 0; i < count; i++) {
            int beats = leaving.isEmpty() ? 1 : 6;
            for (int beat = 1; beat <= beats; beat++) {
                cluster.pass(Units.MINUTE / beats);
                report(beat == beats && minute++ % surveyMinutes == 0);
            }
        }
        return List.copyOf(moves.subList(before, moves.size()));
    }

    void order(Standing standing) {
        pipeline.accept(new StandingSample(TARGET, cluster.time, standing));
    }

    List<Reason> reasons() {
        return journal.stream().map(Decision::reason).toList();
    }

    private void report(boolean survey) {
        if (!leaving.isEmpty()) {
            pipeline.accept(new Departure(TARGET, cluster.time, leaving));
        }
        if (survey) {
            pipeline.accept(new SurveyPage(TARGET, cluster.time, 1, 1, WINDOW_MILLIS, cluster.survey()));
        }
        ShardStatus status = cluster.status(TARGET);
        pipeline.accept(status);
        pipeline.accept(new ShardStatus(
                TARGET, cluster.time + TargetClock.LATENESS_MILLIS, status.health(), status.balancer()));
        respond();
    }

    private void respond() {
        for (Step step : pipeline.steps) {
            last = step.decision();
            if (step.news()) {
                journal.add(last);
            }
            step.messages().forEach(message -> shortfalls.add(message.shortfall()));
            Optional.ofNullable(step.action()).ifPresent(this::perform);
        }
        pipeline.steps.clear();
        for (Problem problem : pipeline.problems) {
            plans++;
            pipeline.accept(
                    new Proposal(TARGET, problem.time(), Planner.searchOnly(problem.snapshot(), problem.goal()), null));
        }
        pipeline.problems.clear();
    }

    private void perform(Action action) {
        actions.add(action);
        if (performs && action.kind() == Action.Kind.TAKE_OVER) {
            cluster.balancer = ShardStatus.Balancer.BALLAST;
        } else if (performs && action.kind() == Action.Kind.CREATE) {
            creator.accept(action.work().index());
        } else if (performs) {
            action.work().moves().forEach(cluster::start);
            moves.addAll(action.work().moves());
        }
        if (answer != null) {
            pipeline.accept(Outcome.of(action, answer, "The actuator said " + Words.code(answer) + "."));
        }
    }
}
