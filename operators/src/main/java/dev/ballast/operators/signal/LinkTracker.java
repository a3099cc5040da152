package dev.ballast.operators.signal;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.sample.LinkSample;
import dev.ballast.state.sample.SinkSample;
import dev.ballast.state.sample.WriterSample;
import dev.ballast.state.signal.Links;
import dev.ballast.state.signal.TierSignals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Keeps the last word of each target at the other end of a link. */
final class LinkTracker {
    static final int MAX_WRITERS = 1000;

    private static final Comparator<WriterSample> DISPENSABLE =
            Comparator.comparing(WriterSample::behind).thenComparingLong(WriterSample::time);

    private LinkTracker() {}

    /** The time is the receiver's, as the two clocks need not agree. */
    static TierSignals heard(TierSignals signals, LinkSample word, long time) {
        Links before = requireNonNullElse(signals.links(), Links.NONE);
        if (word instanceof SinkSample sink) {
            return signals.with(new Links(before.writers(), sink.at(time)));
        }
        List<WriterSample> writers = new ArrayList<>(before.writersAt(time));
        writers.removeIf(writer -> writer.job().equals(word.job()));
        writers.add(((WriterSample) word).at(time));
        writers.sort(Comparator.comparing(WriterSample::job));
        if (writers.size() > MAX_WRITERS) {
            writers.remove(Collections.min(writers, DISPENSABLE));
        }
        return signals.with(new Links(writers, before.sink()));
    }
}
