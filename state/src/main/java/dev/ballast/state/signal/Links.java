package dev.ballast.state.signal;

import dev.ballast.state.config.Units;
import dev.ballast.state.sample.SinkSample;
import dev.ballast.state.sample.WriterSample;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The last word from the other ends of a target's {@code writes_to} links. Each bears the time at which it was heard,
 * on the receiver's clock, and lapses unless it is repeated.
 *
 * @param writers a tier's jobs, sorted by name
 * @param sink a job's tier
 */
public record Links(List<WriterSample> writers, @Nullable SinkSample sink) {
    public static final Links NONE = new Links(List.of(), null);

    /** Outlasts the pauses of a sink that backs off, and a few lost messages. */
    public static final long SINK_MILLIS = Units.MINUTE;

    /** A calm job speaks once a minute, and may be sampled as rarely. */
    public static final long WRITER_MILLIS = 3 * Units.MINUTE;

    public List<WriterSample> writersAt(long time) {
        return writers.stream()
                .filter(writer -> Math.abs(time - writer.time()) <= WRITER_MILLIS)
                .toList();
    }

    public Optional<SinkSample> sinkAt(long time) {
        return Optional.ofNullable(sink).filter(word -> Math.abs(time - word.time()) <= SINK_MILLIS);
    }
}
