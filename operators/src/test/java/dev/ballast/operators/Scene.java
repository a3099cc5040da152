package dev.ballast.operators;

import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Exclusions;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.ShardHealth;
import dev.ballast.state.sample.ShardLayout;
import dev.ballast.state.sample.StandingSample;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A tier that a test changes by hand, sampled once a second into a {@link Pipeline}. */
public final class Scene {
    public static final String TARGET = "logs";
    public static final long START = Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();
    public static final Map<String, Object> ACTING =
            Map.of("policy", "ingest-load", "act", List.of("grow", "shrink"), "max_nodes", 30);

    public final Pipeline pipeline;
    public final List<FakeNode> nodes = new ArrayList<>();
    public final List<Sample> samples = new ArrayList<>();
    public final List<String> excluded = new ArrayList<>();
    public final List<String> excludedByOthers = new ArrayList<>();
    public final List<String> terminating = new ArrayList<>();
    public long time = START;
    public boolean bare;
    public boolean collecting = true;
    public Double memoryGb = 16.0;
    public Integer indices = 40;
    public Integer shards = 200;
    public Long mappingBytes = 2_000_000L;
    public ShardHealth health = new ShardHealth(ShardHealth.Status.GREEN, true);
    public int writtenCopies = 100;
    public int mostCopies = 2;
    public int nodesForShardLimits = 1;
    public int moving;
    public int leavingCopies;
    public String blocker;
    public boolean kubernetes = true;
    public long generation = 1;
    public boolean rolledOut = true;
    public boolean operatorDrains;
    public boolean annotated;

    private final int zones;

    private Scene(int count, int zones, Map<String, Object> settings) {
        this.zones = zones;
        pipeline = new Pipeline(settings);
        resize(count);
    }

    public static Scene local(int nodes, int zones, Map<String, Object> settings) {
        return new Scene(nodes, zones, settings);
    }

    /** Its samples have no vitals, health or layout. */
    public static Scene remote(int nodes, double memoryGb, Map<String, Object> settings) {
        Scene scene = new Scene(nodes, 1, with(settings, "storage", "remote"));
        scene.bare = true;
        scene.memoryGb = memoryGb;
        return scene.each(node -> node.threads = (int) Math.ceil(memoryGb / 2));
    }

    public static Map<String, Object> with(Map<String, Object> settings, String key, Object value) {
        Map<String, Object> more = new HashMap<>(settings);
        more.put(key, value);
        return more;
    }

    public Scene each(Consumer<FakeNode> change) {
        nodes.forEach(change);
        return this;
    }

    public void resize(int count) {
        while (nodes.size() < count) {
            nodes.add(new FakeNode("es-" + nodes.size(), "zone-" + nodes.size() % zones));
        }
        nodes.subList(count, nodes.size()).clear();
        generation++;
    }

    /** Passes time, and returns what was decided in it. */
    public List<Step> seconds(int seconds) {
        int before = pipeline.steps.size();
        for (int i = 0; i < seconds; i++) {
            List<Sample> second = new ArrayList<>(List.of(cluster()));
            for (FakeNode node : nodes) {
                NodeSample sample = node.nextSecond(time, bare);
                if (!node.silent) {
                    second.add(sample);
                }
            }
            if (collecting) {
                samples.addAll(second);
                second.forEach(pipeline::accept);
            }
            time += 1000;
        }
        return List.copyOf(pipeline.steps.subList(before, pipeline.steps.size()));
    }

    public List<Step> minutes(int minutes) {
        return seconds(60 * minutes);
    }

    /** Passes time until an action is asked for, and fails if none is within an hour. */
    public Action nextAction() {
        for (int second = 0; second < 3600; second++) {
            List<Action> actions = actions(seconds(1));
            if (!actions.isEmpty()) {
                return actions.get(0);
            }
        }
        throw new AssertionError("no action; the last decision is " + last());
    }

    /** Does what an action asks, and says so. */
    public Action apply(Action action) {
        switch (action.kind()) {
            case RESIZE -> resize(action.to().nodes());
            case EXCLUDE ->
                action.nodes().stream().filter(node -> !excluded.contains(node)).forEach(excluded::add);
            case INCLUDE -> excluded.removeAll(action.nodes());
            default -> throw new AssertionError(action);
        }
        answer(action, Outcome.Status.APPLIED);
        return action;
    }

    public void answer(Action action, Outcome.Status status) {
        pipeline.accept(Outcome.of(action, status, "The actuator said " + Words.code(status) + "."));
    }

    public void order(Standing standing) {
        pipeline.accept(new StandingSample(TARGET, time, standing));
    }

    public Decision last() {
        return pipeline.last();
    }

    public List<Decision> changes() {
        return pipeline.changes();
    }

    public static List<Action> actions(List<Step> steps) {
        return steps.stream().map(Step::action).filter(Objects::nonNull).toList();
    }

    private ClusterSample cluster() {
        List<String> names = nodes.stream().map(node -> node.name).toList();
        if (bare) {
            return new ClusterSample(
                    TARGET, time, names, memoryGb, indices, shards, mappingBytes, null, null, null, null);
        }
        List<String> gone = excluded.stream()
                .filter(node -> !names.contains(node) && !terminating.contains(node))
                .toList();
        return new ClusterSample(
                TARGET,
                time,
                names,
                memoryGb,
                indices,
                shards,
                mappingBytes,
                health,
                new ShardLayout(writtenCopies, mostCopies, nodesForShardLimits, moving, 0.85, 40 * Units.MB),
                kubernetes ? new ManagedBy(generation, 1, rolledOut, operatorDrains, annotated) : null,
                new Exclusions(List.copyOf(excluded), gone, List.copyOf(excludedByOthers), leavingCopies, blocker));
    }
}
