package dev.ballast.bench.models;

import dev.ballast.state.decision.Decision;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The course on a real target and on its model, with the three figures that the model was given.
 *
 * @param rate what one worker can do in a second
 * @param startMillis from asking for the worker until it is there
 * @param changeMillis a job's restart, or the time that a tier's new node takes to get its shards
 */
record Comparison(List<Reading> real, List<Reading> model, double rate, long startMillis, long changeMillis) {

    Map<String, Object> ofJob() {
        Map<String, Object> result = calibration("restart_seconds");
        result.put("peak_backlog", both(run -> peak(run, Reading::waiting)));
        result.put("drain_seconds", both(this::drainSeconds));
        result.put("peak_delay_seconds", both(run -> peak(run, Reading::delaySeconds)));
        result.put("backlog_step_error", stepError(Reading::waiting));
        return result;
    }

    Map<String, Object> ofTier() {
        Map<String, Object> result = calibration("move_seconds");
        result.put("peak_queue", both(run -> peak(run, Reading::waiting)));
        result.put("drain_seconds", both(this::drainSeconds));
        result.put("mean_busy_threads", both(run -> sum(run, Reading::busyThreads) / run.size()));
        result.put("rejected", both(run -> sum(run, Reading::rejected)));
        result.put("queue_step_error", stepError(Reading::waiting));
        result.put("busy_threads_step_error", stepError(Reading::busyThreads));
        return result;
    }

    /** Every step, with the real figure before the model's. */
    String table() {
        StringBuilder table = new StringBuilder("second         waiting       delay          busy          429s\n");
        for (int step = 0; step < real.size(); step++) {
            Reading was = real.get(step);
            Reading said = model.get(step);
            table.append("%6d %7.0f %7.0f %5.1f %5.1f %6.2f %6.2f %6.0f %6.0f%n"
                    .formatted(
                            (step + 1) * Course.STEP.toSeconds(),
                            was.waiting(),
                            said.waiting(),
                            was.delaySeconds(),
                            said.delaySeconds(),
                            was.busyThreads(),
                            said.busyThreads(),
                            was.rejected(),
                            said.rejected()));
        }
        return table.toString();
    }

    private Map<String, Object> calibration(String change) {
        return new LinkedHashMap<>(
                rounded(Map.of("rate", rate, "start_seconds", startMillis / 1000.0, change, changeMillis / 1000.0)));
    }

    private Map<String, Double> both(ToDoubleFunction<List<Reading>> figure) {
        return rounded(Map.of("real", figure.applyAsDouble(real), "model", figure.applyAsDouble(model)));
    }

    /** The mean absolute difference of a step. */
    private double stepError(ToDoubleFunction<Reading> figure) {
        double mean = IntStream.range(0, real.size())
                .mapToDouble(
                        step -> Math.abs(figure.applyAsDouble(real.get(step)) - figure.applyAsDouble(model.get(step))))
                .average()
                .orElseThrow();
        return Math.round(mean * 100) / 100.0;
    }

    /** From the growth until no more than a second's work waits, for good. */
    private double drainSeconds(List<Reading> run) {
        int lastBehind = IntStream.range(0, run.size())
                .filter(step -> run.get(step).waiting() > rate)
                .max()
                .orElse(0);
        return (double) Math.max(0, lastBehind + 2 - Course.GROWTH_STEP) * Course.STEP.toSeconds();
    }

    private static double peak(List<Reading> run, ToDoubleFunction<Reading> figure) {
        return run.stream().mapToDouble(figure).max().orElseThrow();
    }

    private static double sum(List<Reading> run, ToDoubleFunction<Reading> figure) {
        return run.stream().mapToDouble(figure).sum();
    }

    private static Map<String, Double> rounded(Map<String, Double> figures) {
        return new TreeMap<>(Decision.rounded(figures));
    }
}
