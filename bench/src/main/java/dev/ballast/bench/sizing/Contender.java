package dev.ballast.bench.sizing;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.ballast.simulator.Backtest;
import dev.ballast.simulator.Model;
import dev.ballast.simulator.PolicyScaler;
import dev.ballast.simulator.Row;
import dev.ballast.simulator.Scaler;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.Score;
import dev.ballast.simulator.peers.Hpa;
import dev.ballast.simulator.peers.HpaSettings;
import dev.ballast.simulator.peers.HpaSettings.Direction;
import dev.ballast.simulator.peers.StaticSize;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A way to size a target. Its settings are those that differ from its defaults, by the names that its users know. */
enum Contender {
    ADAPTIVE("min_workers"),
    FLINK_AUTOSCALER("vertex.min-parallelism"),
    HPA("minReplicas"),
    BACKLOG("min_workers"),
    STATIC("workers"),
    INGEST_LOAD("min_nodes");

    static final List<Contender> FOR_JOBS = List.of(ADAPTIVE, FLINK_AUTOSCALER, HPA, BACKLOG, STATIC);
    static final List<Contender> FOR_TIERS = List.of(ADAPTIVE, INGEST_LOAD, HPA);

    /** The name of the setting that it does not shrink below. */
    final String minimum;

    Contender(String minimum) {
        this.minimum = minimum;
    }

    @JsonValue
    String label() {
        return Words.code(this).replace('_', '-');
    }

    Score run(Scenario scenario, Map<String, String> settings, Predicate<Row> each) {
        return Backtest.run(model(scenario, settings), scenario.trace(), scaler(scenario, settings), each);
    }

    Scaler scaler(Scenario scenario, Map<String, String> settings) {
        return switch (this) {
            case ADAPTIVE, BACKLOG, INGEST_LOAD -> PolicyScaler.of(scenario, label(), Map.copyOf(settings), _ -> {});
            case FLINK_AUTOSCALER -> new FlinkAutoscaler(settings);
            case HPA -> Hpa.of(scenario, hpa(Hpa.defaults(scenario), settings));
            case STATIC -> StaticSize.HOLD;
        };
    }

    /** An owner would not deploy a job under its minimum, and the library would not raise it to there. */
    private Model model(Scenario scenario, Map<String, String> settings) {
        Optional<Integer> least = find(settings, minimum).map(Integer::valueOf);
        if (this == STATIC) {
            return scenario.model(least.orElseGet(() -> StaticSize.forPeak(scenario)));
        }
        Model usual = scenario.model();
        return least.filter(workers -> workers > usual.row().workers())
                .map(scenario::model)
                .orElse(usual);
    }

    private HpaSettings hpa(HpaSettings defaults, Map<String, String> settings) {
        return new HpaSettings(
                find(settings, "averageUtilization").map(Integer::valueOf).orElse(defaults.targetPercent()),
                find(settings, minimum).map(Integer::valueOf).orElse(defaults.minReplicas()),
                defaults.maxReplicas(),
                direction("scaleUp", defaults.up(), settings),
                direction("scaleDown", defaults.down(), settings));
    }

    private static Direction direction(String name, Direction defaults, Map<String, String> settings) {
        return new Direction(
                find(settings, name + ".tolerance").map(Double::valueOf).orElse(defaults.tolerance()),
                find(settings, name + ".stabilizationWindowSeconds")
                        .map(seconds -> Long.parseLong(seconds) * Units.SECOND)
                        .orElse(defaults.windowMillis()));
    }

    private static Optional<String> find(Map<String, String> settings, String name) {
        return Optional.ofNullable(settings.get(name));
    }
}
