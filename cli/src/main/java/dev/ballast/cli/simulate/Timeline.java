package dev.ballast.cli.simulate;

import dev.ballast.simulator.Row;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import java.util.function.Consumer;

/** Writes a run's rows as CSV. Numbers keep every digit, so that the scores can be recomputed. */
final class Timeline implements Consumer<Row> {
    private static final int SECONDS_AND_ZONE = "00Z".length();

    private final LineFile file;
    private final StringBuilder line = new StringBuilder();

    /** The line still begins with this minute's time, which costs more to format than the rest of a row. */
    private long minute = Long.MIN_VALUE;

    private int minuteLength;

    Timeline(LineFile file) {
        this.file = file;
        file.write("time,demand,workers,capacity");
    }

    @Override
    public void accept(Row row) {
        long second = Math.floorMod(row.time(), Units.MINUTE) / Units.SECOND;
        if (Math.floorDiv(row.time(), Units.MINUTE) != minute) {
            minute = Math.floorDiv(row.time(), Units.MINUTE);
            line.setLength(0);
            minuteLength = line.append(Words.time(row.time())).length() - SECONDS_AND_ZONE;
        }
        line.setLength(minuteLength);
        line.append(second / 10).append(second % 10).append("Z,");
        number(row.demand()).append(',').append(row.workers()).append(',');
        file.write(number(row.capacity()).toString());
    }

    private StringBuilder number(double value) {
        long whole = (long) value;
        return (double) whole == value ? line.append(whole) : line.append(value);
    }
}
