package dev.ballast.cli.simulate;

import dev.ballast.cli.report.Html;
import java.util.ArrayList;
import java.util.List;

/** One SVG plot. All have the same width and margins, so those of a view share their time axis. */
final class Plot {
    /** The width of the plotted area, and so the most buckets worth keeping. */
    static final int COLUMNS = 1000;

    private static final int LEFT = 60;
    private static final int RIGHT = 40;
    private static final int TOP = 8;
    private static final int BOTTOM = 22;

    private final Axis time;
    private final Axis values;
    private final int height;
    private final List<Html> marks = new ArrayList<>();

    Plot(Axis time, Axis values, int height) {
        this.time = time;
        this.values = values;
        this.height = height;
    }

    /** Fills from zero to each bucket's highest value. */
    Plot area(Band band, double factor, String colour) {
        marks.add(Html.of(
                "<path fill=\"%s\" d=\"M0 %s%sV%sz\"/>", colour, height, edge(band.high, factor, true), height));
        return this;
    }

    /** Fills between each bucket's lowest and highest value. Where they agree, that is a line. */
    Plot range(Band band, double factor, String colour) {
        marks.add(Html.of(
                "<path class=\"range\" fill=\"%s\" stroke=\"%s\" d=\"M0 %s%s%sz\"/>",
                colour,
                colour,
                y(band.high[0] * factor),
                edge(band.high, factor, true),
                edge(band.low, factor, false)));
        return this;
    }

    Plot limit(double value) {
        marks.add(Html.of("<path class=\"limit\" d=\"M0 %sH%s\"/>", y(value), COLUMNS));
        return this;
    }

    Html figure(String caption) {
        Html rows = Html.each(
                values.ticks(),
                tick -> Html.of(
                        "<path class=\"grid\" d=\"M0 %sH%s\"/><text x=\"-6\" y=\"%s\" text-anchor=\"end\">%s</text>",
                        y(tick.value()), COLUMNS, y(tick.value()) + 4, tick.label()));
        Html columns = Html.each(time.ticks(), tick -> {
            long x = Math.round(COLUMNS * time.share().applyAsDouble(tick.value()));
            return Html.of(
                    "<path class=\"grid\" d=\"M%s 0V%s\"/><text x=\"%s\" y=\"%s\" text-anchor=\"middle\">%s</text>",
                    x, height + 4, x, height + 17, tick.label());
        });
        return Html.of(
                "<figure><figcaption>%s</figcaption><svg viewBox=\"%s %s %s %s\" role=\"img\" aria-label=\"%s\">%s%s%s</svg></figure>\n",
                caption,
                -LEFT,
                -TOP,
                LEFT + COLUMNS + RIGHT,
                TOP + height + BOTTOM,
                caption,
                rows,
                columns,
                Html.each(marks, mark -> mark));
    }

    /** A staircase from one side to the other, with one tread for each run of buckets at the same height. */
    private String edge(double[] buckets, double factor, boolean rightwards) {
        StringBuilder path = new StringBuilder();
        long level = Long.MIN_VALUE;
        for (int i = 0; i < buckets.length; i++) {
            long y = y(buckets[rightwards ? i : buckets.length - 1 - i] * factor);
            if (y != level) {
                int across = i * COLUMNS / buckets.length;
                path.append('H')
                        .append(rightwards ? across : COLUMNS - across)
                        .append('V')
                        .append(y);
                level = y;
            }
        }
        return path.append('H').append(rightwards ? COLUMNS : 0).toString();
    }

    /** Rounded up, so that the smallest spike still shows. */
    private long y(double value) {
        return height - (long) Math.ceil(height * values.share().applyAsDouble(value) - 1e-9);
    }
}
