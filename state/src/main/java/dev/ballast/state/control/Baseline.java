package dev.ballast.state.control;

import dev.ballast.state.Size;

/**
 * What a job did when it was last too small, by which its growth is judged.
 *
 * @param load the greater of CPU and busy time, or 0 where neither is known
 * @param futileAt when a larger size was last seen to do no more, or 0
 */
public record Baseline(Size size, double throughput, double load, long futileAt) {
    public boolean futile() {
        return futileAt > 0;
    }

    public Baseline futile(long time) {
        return new Baseline(size, throughput, load, time);
    }
}
