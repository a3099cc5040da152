package dev.ballast.cli.simulate;

import dev.ballast.cli.report.Html;
import dev.ballast.simulator.Score;
import dev.ballast.state.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A comparison as one page: the table, and then for each view the plots, one under the other. */
public final class ComparisonPage {
    /** Okabe and Ito's colours, which people with any common colour blindness can tell apart. */
    private static final List<String> COLOURS = List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7");

    private static final int TALL = 160;
    private static final int SHORT = 90;

    private static final String STYLE = """
            figure { margin: 0 0 .4rem; break-inside: avoid }
            figcaption { font-size: 13px; font-weight: 600 }
            h3 { margin: 1.4rem 0 .1rem }
            h3 + p, ul { margin-top: .4rem; color: #57606a }
            svg { display: block; width: 100%; font-size: 12px }
            text { fill: #57606a }
            .grid { stroke: #e6eaef }
            .limit { stroke: #1c2128; stroke-dasharray: 5 4 }
            .range { fill-opacity: .35; stroke-linejoin: round }
            .key { border-left: 1em solid; padding: 0 1em 0 .4em }
            """;

    private final Setup setup;
    private final List<Contender.Result> results;
    private final List<Curves> curves;
    private final View view;
    private final Axis time;

    private ComparisonPage(Comparison comparison, View view, int index) {
        setup = comparison.setup();
        results = comparison.results();
        curves = results.stream().map(result -> result.curves().get(index)).toList();
        this.view = view;
        time = Axis.time(view);
    }

    public static String of(Comparison comparison, List<View> views) {
        List<String> remarks = new ArrayList<>(comparison.meanings());
        remarks.addAll(comparison.notes());
        Html body = Html.of(
                "<p>%s</p>\n%s%s%s",
                String.join(" ", comparison.sentences()),
                Html.table(comparison.table()),
                Html.list(remarks),
                each(views.size(), i -> new ComparisonPage(comparison, views.get(i), i).section()));
        return Html.page("Simulated sizing", STYLE, body);
    }

    private Html section() {
        String span = Axis.isDated(view)
                ? "From " + Words.time(view.startMillis()) + ". Times are UTC."
                : "Times count from the trace's zero.";
        return Html.of(
                "<h2>%s</h2>\n<p>%s A plot shows the lowest and highest value in every %s.</p>\n%s%s%s%s%s",
                view.title(),
                span,
                Figures.duration((double) view.millis() / curves.getFirst().demand.high.length),
                demand(),
                size(),
                delay(),
                setup.target() == Target.ELASTICSEARCH ? rejections() : Html.of(""),
                cost());
    }

    private Html demand() {
        Band demand = curves.getFirst().demand;
        Plot plot = new Plot(time, Axis.linear(demand.peak()), TALL).range(demand, 1, "#57606a");
        return part("Demand", "What arrives.", plot.figure("records a second"));
    }

    private Html size() {
        Band demand = curves.getFirst().demand;
        double perWorker = 1 / setup.scenario().workerRate();
        Axis axis = Axis.linear(Math.max(peak(one -> one.workers), demand.peak() * perWorker));
        return part(
                "Size",
                "The " + setup.target().worker + "s paid for, over the work that arrives in grey.",
                strips(one -> one.workers, () -> new Plot(time, axis, SHORT).area(demand, perWorker, "#d0d7de")));
    }

    private Html delay() {
        Axis axis = Axis.delay(peak(one -> one.delaySeconds));
        return part(
                "Delay",
                "The age of the oldest waiting record. Above the dashed line is a breach.",
                strips(one -> one.delaySeconds, () -> new Plot(time, axis, SHORT).limit(Score.BREACH_SECONDS)));
    }

    private Html rejections() {
        Axis axis = Axis.linear(peak(one -> one.rejectedPerSecond));
        return part(
                "Rejections",
                "429s a second.",
                strips(one -> one.rejectedPerSecond, () -> new Plot(time, axis, SHORT)));
    }

    private Html cost() {
        double price = setup.price().orElse(1);
        Plot plot = new Plot(time, Axis.linear(peak(one -> one.workerHours) * price), TALL);
        for (int i = 0; i < curves.size(); i++) {
            plot.range(curves.get(i).workerHours, price, COLOURS.get(i));
        }
        String worker = setup.target().worker;
        String unit = setup.price().isPresent()
                ? "at " + Figures.significant(price) + " a " + worker + "-hour"
                : worker + "-hours";
        Html key = each(
                results.size(),
                i -> Html.of(
                        "<span class=\"key\" style=\"border-color:%s\">%s</span>",
                        COLOURS.get(i), results.get(i).policy()));
        return part("Cost", "Summed from the left edge.", Html.of("%s<p>%s</p>\n", plot.figure(unit), key));
    }

    /** A plot for each policy, as over weeks their bands would hide each other. */
    private Html strips(Function<Curves, Band> quantity, Supplier<Plot> blank) {
        return each(
                results.size(),
                i -> blank.get()
                        .range(quantity.apply(curves.get(i)), 1, COLOURS.get(i))
                        .figure(results.get(i).policy()));
    }

    private double peak(Function<Curves, Band> quantity) {
        return curves.stream().map(quantity).mapToDouble(Band::peak).max().orElse(0);
    }

    private static Html part(String title, String meaning, Html plots) {
        return Html.of("<h3>%s</h3><p>%s</p>\n%s", title, meaning, plots);
    }

    private static Html each(int count, Function<Integer, Html> item) {
        return Html.each(IntStream.range(0, count).boxed().toList(), item);
    }
}
