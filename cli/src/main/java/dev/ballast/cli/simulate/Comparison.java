package dev.ballast.cli.simulate;

import static java.util.stream.Collectors.joining;

import dev.ballast.cli.report.TextTable;
import dev.ballast.simulator.Score;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.Json;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The scores of one or more policies on one set-up. */
public record Comparison(
        Setup setup, Map<String, String> settings, List<Contender.Result> results, List<String> notes) {

    /** The meaning is empty where the name says it all. */
    private record Column(String name, String meaning, Function<Score, String> cell) {}

    public String text() {
        List<String> lines = sentences();
        lines.add("");
        lines.addAll(TextTable.lines(table()));
        lines.add("");
        lines.addAll(meanings());
        return String.join("\n", lines);
    }

    /** The first policy's scores stand at the top, so a reader of one policy can read a comparison too. */
    public String json() {
        Trace trace = setup.scenario().trace();
        ObjectNode json =
                Json.MAPPER.createObjectNode().put("simulated", true).put("target", Words.code(setup.target()));
        put(json, results.getFirst());
        json.put("trace", trace.name())
                .put("start", Words.time(trace.startMillis()))
                .put("days", results.getFirst().score().days())
                .put("steps", trace.steps())
                .put("scale", setup.scale().orElse(1))
                .put("worker_rate", setup.scenario().workerRate());
        settings.forEach(json.putObject("settings")::put);
        notes.forEach(json.putArray("notes")::add);
        if (results.size() > 1) {
            ArrayNode policies = json.putArray("policies");
            results.forEach(result -> put(policies.addObject(), result));
        }
        return json.toString();
    }

    private void put(ObjectNode json, Contender.Result result) {
        Score score = result.score();
        json.put("policy", result.policy())
                .put("waste", score.waste())
                .put("breach", score.breach())
                .put("rescales_per_day", score.rescalesPerDay())
                .put("rescales", score.rescales())
                .put("max_delay_seconds", score.maxDelaySeconds())
                .put("worker_hours", score.workerHours());
        setup.price().ifPresent(price -> json.put("cost", price * score.workerHours()));
        if (setup.target() == Target.ELASTICSEARCH) {
            json.put("requests", score.requests())
                    .put("rejected", score.rejected())
                    .put("dropped", score.dropped());
        }
    }

    /** What was run. */
    List<String> sentences() {
        List<String> sentences = new ArrayList<>(setup.sentences());
        if (!settings.isEmpty()) {
            sentences.add("Settings: "
                    + Words.line(
                            settings.entrySet().stream().map(Object::toString).collect(joining(", "))) + ".");
        }
        return sentences;
    }

    /** The heading, and a row for each policy. */
    List<List<String>> table() {
        List<Column> columns = columns();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("policy"), columns.stream().map(Column::name))
                .toList());
        for (Contender.Result result : results) {
            rows.add(Stream.concat(
                            Stream.of(result.policy()),
                            columns.stream().map(column -> column.cell().apply(result.score())))
                    .toList());
        }
        return rows;
    }

    List<String> meanings() {
        return columns().stream()
                .filter(column -> !column.meaning().isEmpty())
                .map(column -> column.name() + ": " + column.meaning())
                .toList();
    }

    private List<Column> columns() {
        List<Column> columns = new ArrayList<>();
        columns.add(new Column(
                "waste",
                "capacity paid for beyond the demand; 100% is twice what the work took.",
                score -> Figures.percent(score.waste())));
        columns.add(new Column(
                "breach",
                "share of the time in which the oldest waiting record was over " + Words.number(Score.BREACH_SECONDS)
                        + " s old.",
                score -> Figures.percent(score.breach())));
        columns.add(new Column("worst delay", "", score -> Figures.duration(score.maxDelaySeconds() * Units.SECOND)));
        if (setup.target() == Target.ELASTICSEARCH) {
            columns.add(new Column(
                    "rejected",
                    "share of the requests, retries included, that got a 429.",
                    score -> Figures.percent(score.rejectedShare())));
            columns.add(new Column(
                    "dropped",
                    "requests that clients gave up after their last retry.",
                    score -> Figures.significant(Math.ceil(score.dropped()))));
        }
        columns.add(new Column("rescales/day", "", score -> Figures.significant(score.rescalesPerDay())));
        columns.add(
                new Column(setup.target().worker + "-hours", "", score -> Figures.significant(score.workerHours())));
        setup.price()
                .ifPresent(price ->
                        columns.add(new Column("cost", "", score -> Figures.significant(price * score.workerHours()))));
        return columns;
    }
}
