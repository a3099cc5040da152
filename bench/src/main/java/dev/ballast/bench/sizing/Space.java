package dev.ballast.bench.sizing;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The settings among which a peer is tuned.
 *
 * @param starts settings that did well on some kind of load, for a search to start from beside the defaults
 * @param steps the simulated steps that the search may take for each trace. Counting them, and not time, makes it
 *     repeatable. HPA's steps cost a tenth of the others'.
 */
record Space(List<Knob> knobs, List<Map<String, String>> starts, long steps) {
    /** Traces are scaled so that 64 workers are enough for 99.9% of the time. */
    static final int HIGHEST_MINIMUM = 80;

    private static final String WAITS = "1m 2m 3m 5m 7m 10m 15m 20m 30m 45m 1h 90m 2h 3h 4h 6h 12h 24h";
    private static final String TOLERANCES =
            "0 0.01 0.02 0.03 0.04 0.05 0.06 0.08 0.1 0.12 0.15 0.2 0.25 0.3 0.4 0.5 0.6 0.8";
    private static final String WINDOWS = "0 30 45 60 90 120 150 180 240 300 360 450 600 750 900 1200 1800 2700 3600";

    static Optional<Space> of(Contender contender) {
        Knob minimum = Knob.wholes(contender.minimum, 1, 1, HIGHEST_MINIMUM);
        return switch (contender) {
            case FLINK_AUTOSCALER -> Optional.of(library(minimum));
            case HPA -> Optional.of(hpa(minimum));
            case BACKLOG -> Optional.of(backlog(minimum));
            case ADAPTIVE, STATIC, INGEST_LOAD -> Optional.empty();
        };
    }

    /** Every space has this knob first. */
    Knob minimum() {
        return knobs.getFirst();
    }

    /** The settings with one knob turned, and without those that are at their defaults. */
    static Map<String, String> with(Map<String, String> settings, Knob knob, int places) {
        Map<String, String> changed = new TreeMap<>(settings);
        changed.put(knob.name(), knob.turned(settings.getOrDefault(knob.name(), knob.usual()), places));
        changed.remove(knob.name(), knob.usual());
        return changed;
    }

    private static Space library(Knob minimum) {
        String quick = "metrics.window=1m scale-down.interval=0s scale-down.max-factor=1 restart.time=0s ";
        return new Space(
                List.of(
                        minimum,
                        Knob.shares("target.utilization", 70, 30, 100),
                        Knob.shares("target.utilization.boundary", 30, 0, 50),
                        Knob.of("metrics.window", "15m", "1m 2m 3m 4m 5m 7m 10m 15m 20m 30m 1h"),
                        Knob.of("stabilization.interval", "5m", "0s 1m 2m 3m 5m 7m 10m 15m 20m 30m"),
                        Knob.of("scale-down.interval", "1h", "0s " + WAITS),
                        Knob.of("scale-down.max-factor", "0.6", "0.05 0.1 0.15 0.2 0.3 0.4 0.5 0.6 0.8 1"),
                        Knob.of("scale-up.max-factor", "100000", "0.05 0.1 0.2 0.3 0.5 0.75 1 2 4 100000"),
                        Knob.of("restart.time", "5m", "0s 10s 20s 40s 1m 90s 2m 3m 5m 10m"),
                        Knob.of("catch-up.duration", "30m", "30s 1m 2m 3m 4m 5m 7m 10m 15m 20m 30m 1h 2h 4h"),
                        Knob.of("backlog-processing.lag-threshold", "5m", "5s 15s 30s 1m 5m")),
                List.of(
                        start(quick + "target.utilization=0.7 stabilization.interval=0s catch-up.duration=2m"),
                        start(quick + "target.utilization=0.92 target.utilization.boundary=0.08 catch-up.duration=3m"),
                        start(quick + "target.utilization=0.97 target.utilization.boundary=0.03"
                                + " stabilization.interval=10m")),
                35_000_000);
    }

    private static Space hpa(Knob minimum) {
        String quick = "scaleDown.stabilizationWindowSeconds=0 scaleUp.stabilizationWindowSeconds=";
        return new Space(
                List.of(
                        minimum,
                        Knob.wholes("averageUtilization", 80, 20, 99),
                        Knob.of("scaleUp.tolerance", "0.1", TOLERANCES),
                        Knob.of("scaleDown.tolerance", "0.1", TOLERANCES),
                        Knob.of("scaleUp.stabilizationWindowSeconds", "0", WINDOWS),
                        Knob.of("scaleDown.stabilizationWindowSeconds", "300", WINDOWS)),
                List.of(
                        start(quick + "90 averageUtilization=55 scaleUp.tolerance=0.5"),
                        start(quick + "300 averageUtilization=82 scaleUp.tolerance=0.15"),
                        start(quick + "900 averageUtilization=93 scaleUp.tolerance=0.04 scaleDown.tolerance=0.04")),
                100_000_000);
    }

    private static Space backlog(Knob minimum) {
        String quick = "grow_cpu=1 grow_backlog_time=15s gate=15s drain_within=1h min_gain=0 ";
        return new Space(
                List.of(
                        minimum,
                        Knob.shares("target_cpu", 70, 30, 99),
                        Knob.shares("grow_cpu", 90, 50, 100),
                        Knob.of(
                                "shrink_cpu",
                                "target_cpu",
                                "0.2 0.3 0.4 0.5 0.6 0.65 0.7 0.75 0.8 0.84 0.87 0.9 0.92 0.94 0.96 target_cpu"),
                        Knob.of("grow_backlog_time", "2m", "2s 5s 10s 15s 20s 25s 30s 40s 50s 1m 2m 5m"),
                        Knob.of("shrink_backlog_time", "10s", "1s 3s 10s 20s 40s"),
                        Knob.of("catch_up", "1m", "15s 30s 1m 90s 2m 3m 5m 7m 10m 15m 30m"),
                        Knob.of("drain_within", "10m", "0s 1m 2m 5m 10m 20m 30m 1h 3h 24h"),
                        Knob.of("max_step", "4", "1.1 1.2 1.3 1.5 2 3 4 8 16 100"),
                        Knob.of("min_gain", "0.1", "0 0.1"),
                        Knob.of("gate", "15m", "10s 15s 30s " + WAITS),
                        Knob.of("settle", "2m", "0s 15s 30s 1m 2m 3m 5m 10m")),
                List.of(
                        start("target_cpu=0.85 grow_cpu=0.98 gate=5m catch_up=5m grow_backlog_time=20s"),
                        start(quick + "target_cpu=0.95 max_step=8 settle=0s"),
                        start(quick + "target_cpu=0.95 max_step=3 catch_up=2m"),
                        start(quick + "target_cpu=0.96 max_step=1.2 catch_up=5m")),
                50_000_000);
    }

    private static Map<String, String> start(String settings) {
        return Arrays.stream(settings.split(" "))
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
