package dev.ballast.simulator.trace;

import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Units;
import dev.ballast.state.signal.Tick;
import java.util.Arrays;

/** Demand over time, in steps of one tick. It is linear between the rows that it was made from, across gaps too. */
public final class Trace {
    public static final long STEP_MILLIS = Tick.INTERVAL_MILLIS;

    /** Every step is held in memory, and a longer span is more likely one wrong time than a real history. */
    private static final long MOST_DAYS = 1100;

    private final String name;
    private final long[] times;
    private final double[] values;
    private final double[] demand;

    private Trace(String name, long[] times, double[] values, double[] demand) {
        this.name = name;
        this.times = times;
        this.values = values;
        this.demand = demand;
    }

    /**
     * Takes at least two rows, with strictly rising times and finite values of 0 or more.
     *
     * @throws ConfigException if the rows are not so, or span no whole step, or span years
     */
    public static Trace of(String name, long[] timesMillis, double[] values) {
        if (timesMillis.length != values.length || values.length < 2) {
            throw new ConfigException(name + ": a trace needs at least 2 rows, each with a time and a value");
        }
        for (int row = 0; row < values.length; row++) {
            if (row > 0 && timesMillis[row] <= timesMillis[row - 1]) {
                throw new ConfigException(name + ": the times do not rise at " + Words.time(timesMillis[row]));
            }
            if (!Double.isFinite(values[row]) || values[row] < 0) {
                throw new ConfigException(name + ": the value at " + Words.time(timesMillis[row]) + " is " + values[row]
                        + "; accepted: a number of 0 or more");
            }
        }
        long span = timesMillis[values.length - 1] - onGrid(timesMillis[0]);
        if (span < STEP_MILLIS || span > MOST_DAYS * Units.DAY) {
            throw new ConfigException(name + ": the rows run from " + Words.time(timesMillis[0]) + " to "
                    + Words.time(timesMillis[values.length - 1]) + "; accepted: from one step of "
                    + Words.duration(STEP_MILLIS) + " to " + MOST_DAYS + " days");
        }
        return new Trace(
                name, timesMillis.clone(), values.clone(), means(timesMillis, values, (int) (span / STEP_MILLIS)));
    }

    public String name() {
        return name;
    }

    /** When the first step begins: the first tick that is not before the first row. */
    public long startMillis() {
        return onGrid(times[0]);
    }

    public int steps() {
        return demand.length;
    }

    /** The mean over a step. */
    public double demand(int step) {
        return demand[step];
    }

    /** Of the rows, for a share from 0 to 1, and linear between the two nearest ranks. */
    public double percentile(double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        double rank = share * (sorted.length - 1);
        int below = (int) rank;
        return sorted[below] + (rank - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }

    /** The highest step. */
    public double peak() {
        return Arrays.stream(demand).max().orElseThrow();
    }

    public Trace scaled(double factor) {
        return new Trace(name, times, times(values, factor), times(demand, factor));
    }

    /** The first steps, exactly as they are here, with the rows that they were made from. */
    public Trace first(int steps) {
        int kept = Math.clamp(steps, 1, demand.length);
        int found = Arrays.binarySearch(times, startMillis() + kept * STEP_MILLIS);
        int rows = found >= 0 ? found + 1 : -found;
        return new Trace(name, Arrays.copyOf(times, rows), Arrays.copyOf(values, rows), Arrays.copyOf(demand, kept));
    }

    private static double[] times(double[] numbers, double factor) {
        return Arrays.stream(numbers).map(number -> number * factor).toArray();
    }

    private static long onGrid(long time) {
        return Math.ceilDiv(time, STEP_MILLIS) * STEP_MILLIS;
    }

    /** A line's mean over a span is its value in the middle, so each piece of a step adds that by its length. */
    private static double[] means(long[] times, double[] values, int steps) {
        double[] means = new double[steps];
        long from = onGrid(times[0]);
        int row = 0;
        for (int step = 0; step < steps; step++) {
            long end = from + STEP_MILLIS;
            while (from < end) {
                while (times[row + 1] <= from) {
                    row++;
                }
                long to = Math.min(end, times[row + 1]);
                double middle = (from - times[row] + (to - from) / 2.0) / (times[row + 1] - times[row]);
                double value = values[row] + (values[row + 1] - values[row]) * middle;
                means[step] += value * ((double) (to - from) / STEP_MILLIS);
                from = to;
            }
        }
        return means;
    }
}
