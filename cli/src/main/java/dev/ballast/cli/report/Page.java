package dev.ballast.cli.report;

import dev.ballast.placement.plan.NodeLoad;
import dev.ballast.state.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A plan as one page that loads nothing and runs nothing. */
final class Page {
    /** With more nodes than this, a name shows only under the pointer. */
    private static final int MOST_NAMED = 48;

    private static final List<Double> LEGEND = List.of(0.5, 0.75, 0.9, 1.0, 1.1, 1.25, 1.5);

    private static final String STYLE = """
            summary { cursor: pointer; margin: 1rem 0 .5rem }
            figure { margin: 0; flex: 1 1 20rem }
            .pair { display: flex; flex-wrap: wrap; gap: 1rem 2rem; margin: 1rem 0 }
            .map { display: flex; flex-wrap: wrap; gap: 2px; print-color-adjust: exact }
            .map span { min-width: 14px; min-height: 14px; font-size: 12px; color: #000 }
            .map span:not(:empty) { width: 6rem; padding: .3rem; text-align: center; white-space: pre-line }
            """;

    private static final String BODY = """
            <p>%s</p>
            %s
            <p>A square is a node, coloured by its load over its tier's mean. It has the same place before and after.</p>
            <div class="map">%s</div>
            %s
            <h2>Moves, in order</h2>
            %s
            """;

    private Page() {}

    static String of(Report report) {
        List<List<String>> moves = new ArrayList<>();
        moves.add(List.of("index", "shard", "from", "to"));
        report.plan()
                .moves()
                .forEach(move ->
                        moves.add(List.of(move.index(), Integer.toString(move.shard()), move.from(), move.to())));
        Html body = Html.of(
                BODY,
                report.headline(),
                Html.list(report.notes()),
                Html.each(LEGEND, ratio -> square(ratio, Words.number(ratio), true)),
                Html.each(report.tiers(), Page::tier),
                moves.size() > 1 ? Html.table(moves) : Html.of("<p>None.</p>"));
        return Html.page("Shard plan", STYLE, body);
    }

    private static Html tier(TierChange tier) {
        return Html.of(
                "<h2>%s</h2>\n%s%s%s<details><summary>Every node</summary>\n%s</details>\n",
                tier.title(),
                Html.table(tier.peakTable()),
                Html.list(tier.findings()),
                Html.each(tier.measures(), measure -> maps(tier.nodes(measure), measure)),
                Html.table(tier.nodeTable()));
    }

    private static Html maps(List<TierChange.Node> nodes, TierChange.Measure measure) {
        return Html.of(
                "<div class=\"pair\">%s%s</div>\n",
                map(nodes, measure, "before", TierChange.Node::before),
                map(nodes, measure, "after", TierChange.Node::after));
    }

    private static Html map(
            List<TierChange.Node> nodes,
            TierChange.Measure measure,
            String when,
            Function<TierChange.Node, NodeLoad> load) {
        Html squares = Html.each(nodes.stream().map(load).toList(), node -> {
            double ratio = measure.ratio().applyAsDouble(node);
            return square(ratio, node.name() + "\n" + Words.number(ratio), nodes.size() <= MOST_NAMED);
        });
        return Html.of(
                "<figure><figcaption>%s %s</figcaption><div class=\"map\">%s</div></figure>",
                measure.name(), when, squares);
    }

    /** Grey at the mean, deepening to red at half as much again and to blue at half as much. */
    private static Html square(double ratio, String label, boolean named) {
        double depth = Math.min(1, Math.abs(ratio - 1) / 0.5);
        String colour = "hsl(" + (ratio > 1 ? 8 : 212) + "," + Math.round(85 * Math.sqrt(depth)) + "%,"
                + Math.round(90 - 34 * depth) + "%)";
        return Html.of("<span style=\"background:%s\" title=\"%s\">%s</span>", colour, label, named ? label : "");
    }
}
