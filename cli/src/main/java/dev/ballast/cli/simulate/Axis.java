package dev.ballast.cli.simulate;

import static dev.ballast.state.config.Units.DAY;
import static dev.ballast.state.config.Units.HOUR;
import static dev.ballast.state.config.Units.MINUTE;
import static dev.ballast.state.config.Units.SECOND;

import dev.ballast.state.Words;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * One direction of a plot.
 *
 * @param share where a value lies, from 0 to 1
 */
record Axis(DoubleUnaryOperator share, List<Tick> ticks) {
    private static final int MOST_VALUE_TICKS = 4;
    private static final int MOST_TIME_TICKS = 8;
    private static final long[] TIME_STEPS = {
        5 * SECOND,
        15 * SECOND,
        MINUTE,
        5 * MINUTE,
        15 * MINUTE,
        HOUR,
        3 * HOUR,
        6 * HOUR,
        12 * HOUR,
        DAY,
        2 * DAY,
        7 * DAY,
        14 * DAY,
        28 * DAY,
        56 * DAY,
        112 * DAY
    };
    private static final long[] DELAY_MARKS = {0, 10 * SECOND, MINUTE, 10 * MINUTE, HOUR, DAY, 30 * DAY};

    /** A trace that starts this early counts from zero, and has no dates. */
    private static final long UNDATED_BEFORE = 1000 * DAY;

    record Tick(double value, String label) {}

    /** From zero to a round number. */
    static Axis linear(double peak) {
        double most = peak > 0 ? peak : 1;
        double power = Math.pow(10, Math.floor(Math.log10(most / MOST_VALUE_TICKS)));
        double step = DoubleStream.of(power, 2 * power, 5 * power)
                .filter(one -> most <= one * MOST_VALUE_TICKS)
                .findFirst()
                .orElse(10 * power);
        int count = (int) Math.ceil(most / step);
        return new Axis(
                value -> value / (count * step),
                IntStream.rangeClosed(0, count)
                        .mapToObj(i -> new Tick(i * step, brief(i * step)))
                        .toList());
    }

    /** Logarithmic above a few seconds, so that one long outage does not flatten every breach. */
    static Axis delay(double peakSeconds) {
        double most = Math.max(peakSeconds, 120);
        return new Axis(
                seconds -> Math.log1p(seconds / 10) / Math.log1p(most / 10),
                LongStream.of(DELAY_MARKS)
                        .filter(millis -> millis <= most * SECOND)
                        .mapToObj(millis -> new Tick((double) millis / SECOND, Figures.duration((double) millis)))
                        .toList());
    }

    static Axis time(View view) {
        long start = view.startMillis();
        long step = LongStream.of(TIME_STEPS)
                .filter(one -> view.millis() <= one * MOST_TIME_TICKS)
                .findFirst()
                .orElse(view.millis());
        long grid = Math.min(step, DAY);
        return new Axis(
                time -> (time - start) / view.millis(),
                LongStream.iterate(
                                Math.ceilDiv(start, grid) * grid,
                                time -> time <= start + view.millis(),
                                time -> time + step)
                        .mapToObj(time -> new Tick((double) time, label(time, step, isDated(view))))
                        .toList());
    }

    static boolean isDated(View view) {
        return view.startMillis() >= UNDATED_BEFORE;
    }

    private static String label(long time, long step, boolean dated) {
        String iso = Words.time(time);
        if (time % DAY == 0) {
            return dated ? iso.substring(0, iso.indexOf('T')) : "day " + time / DAY;
        }
        return iso.substring(iso.indexOf('T') + 1, iso.length() - (step < MINUTE ? "Z" : ":00Z").length());
    }

    private static String brief(double value) {
        int thousands = Math.clamp((long) Math.floor(Math.log10(value) / 3), 0, 4);
        return Figures.significant(value / Math.pow(1000, thousands))
                + List.of("", "k", "M", "G", "T").get(thousands);
    }
}
