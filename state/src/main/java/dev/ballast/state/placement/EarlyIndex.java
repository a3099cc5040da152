package dev.ballast.state.placement;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;

/**
 * A daily index to create before its day.
 *
 * @param like today's index of the same series
 * @param begins the start of its day
 */
public record EarlyIndex(String name, String like, @IsoTime long begins) {
    public EarlyIndex {
        Require.name("name", name);
        Require.name("like", like);
    }
}
