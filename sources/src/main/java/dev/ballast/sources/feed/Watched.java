package dev.ballast.sources.feed;

import dev.ballast.state.sample.Envelope;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;

/** Something that the configuration says to collect from. */
public interface Watched extends Serializable {
    Poller open(LongSupplier clock);

    /** Its open connections. */
    interface Poller extends AutoCloseable {
        /** Each is called again and again on a thread of its own, after the pause in milliseconds that it returns. */
        List<Callable<Long>> polls(Feed.Outlet<Envelope> out);

        @Override
        void close();
    }
}
